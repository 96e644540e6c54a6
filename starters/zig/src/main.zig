//! A Kafka broker. Usage: broker [server.properties]

const std = @import("std");
const Io = std.Io;

/// The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`.
fn readPort(properties: []const u8) !u16 {
    var lines = std.mem.tokenizeAny(u8, properties, "\r\n");
    while (lines.next()) |line| {
        if (!std.mem.startsWith(u8, line, "listeners=")) continue;
        var parts = std.mem.splitBackwardsScalar(u8, std.mem.sliceTo(line, ','), ':');
        return std.fmt.parseInt(u16, parts.first(), 10);
    }
    return 9092;
}

/// Talks to one client. Your broker grows from here.
fn serve(io: Io, connection: Io.net.Stream) void {
    defer connection.close(io);
    std.debug.print("A client connected.\n", .{});
}

pub fn main(init: std.process.Init) !void {
    const io = init.io;
    const arena = init.arena.allocator();
    const args = try init.minimal.args.toSlice(arena);
    const properties = if (args.len > 1) try Io.Dir.cwd().readFileAlloc(io, args[1], arena, .unlimited) else "";
    const port = try readPort(properties);
    std.debug.print("Starting. Clients will look for this broker on port {d}.\n", .{port});

    // >>> bind-port: uncomment the lines from here
    // const address: Io.net.IpAddress = .{ .ip4 = .loopback(port) };
    // var listener = try address.listen(io, .{ .reuse_address = true });
    // defer listener.deinit(io);
    // while (true) serve(io, try listener.accept(io));
    // <<< to here
}
