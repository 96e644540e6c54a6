// A Kafka broker. Usage: node main.ts [server.properties]
import fs from "node:fs";
import net from "node:net";

/** The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`. */
function readPort(properties: string): number {
  const found = properties.match(/^listeners=[^,\n]*:(\d+)/m);
  return found ? Number(found[1]) : 9092;
}

/** Talks to one client. Your broker grows from here. */
function serve(connection: net.Socket): void {
  console.log("A client connected.");
  connection.on("error", (error) => {
    console.log(`Lost a client: ${error.message}`);
  });
}

const path = process.argv[2];
const port = readPort(path ? fs.readFileSync(path, "utf8") : "");
console.log(`Starting. Clients will look for this broker on port ${port}.`);

// >>> bind-port: uncomment the lines from here
// const listener = net.createServer(serve); // sets SO_REUSEADDR
// listener.listen(port, "127.0.0.1");
// <<< to here
