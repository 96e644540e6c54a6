using System.Net;
using System.Net.Sockets;
using System.Text.RegularExpressions;

namespace Broker;

/// <summary>A Kafka broker. Usage: dotnet Broker.dll [server.properties]</summary>
internal static class Program
{
    /// <summary>The port of the first listener in a line such as <c>listeners=PLAINTEXT://127.0.0.1:9092,...</c>.</summary>
    private static int ReadPort(string properties)
    {
        var found = Regex.Match(properties, @"^listeners=[^,\n]*:(\d+)", RegexOptions.Multiline);
        return found.Success ? int.Parse(found.Groups[1].Value) : 9092;
    }

    /// <summary>Talks to one client. Your broker grows from here.</summary>
    private static void Serve(TcpClient connection)
    {
        Console.WriteLine("A client connected.");
    }

    private static void Main(string[] args)
    {
        var port = ReadPort(args.Length > 0 ? File.ReadAllText(args[0]) : "");
        Console.WriteLine($"Starting. Clients will look for this broker on port {port}.");

        // >>> bind-port: uncomment the lines from here
        // using var listener = new TcpListener(IPAddress.Loopback, port);
        // listener.Start(); // sets SO_REUSEADDR
        // while (true)
        // {
        //     using var connection = listener.AcceptTcpClient();
        //     Serve(connection);
        // }
        // <<< to here
    }
}
