import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** A Kafka broker. Usage: java Main [server.properties] */
public class Main {
    /** The port of the first listener in a line such as {@code listeners=PLAINTEXT://127.0.0.1:9092,...}. */
    static int readPort(Path path) throws IOException {
        Properties properties = new Properties();
        try (InputStream file = Files.newInputStream(path)) {
            properties.load(file);
        }
        String first = properties.getProperty("listeners", "PLAINTEXT://:9092").split(",")[0];
        return Integer.parseInt(first.substring(first.lastIndexOf(':') + 1));
    }

    /** Talks to one client. Your broker grows from here. */
    static void serve(Socket connection) {
        try (connection) {
            System.out.println("A client connected.");
        } catch (IOException error) {
            System.out.println("Lost a client: " + error);
        }
    }

    public static void main(String[] args) throws IOException {
        int port = args.length > 0 ? readPort(Path.of(args[0])) : 9092;
        System.out.println("Starting. Clients will look for this broker on port " + port + ".");

        // >>> bind-port: uncomment the lines from here
        // try (ServerSocket listener = new ServerSocket()) {
        //     listener.setReuseAddress(true);
        //     listener.bind(new InetSocketAddress("127.0.0.1", port));
        //     while (true) {
        //         serve(listener.accept());
        //     }
        // }
        // <<< to here
    }
}
