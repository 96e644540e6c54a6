// A Kafka broker. Usage: java -cp broker.jar MainKt [server.properties]

import java.io.File
import java.net.InetSocketAddress
import java.net.ServerSocket
import java.net.Socket
import java.util.Properties

/** The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`. */
fun readPort(file: File): Int {
    val properties = Properties().apply { file.reader().use { load(it) } }
    val listeners = properties.getProperty("listeners") ?: return 9092
    return listeners.substringBefore(',').substringAfterLast(':').toInt()
}

/** Talks to one client. Your broker grows from here. */
fun serve(connection: Socket) {
    println("A client connected from ${connection.remoteSocketAddress}.")
}

fun main(args: Array<String>) {
    val port = args.firstOrNull()?.let { readPort(File(it)) } ?: 9092
    println("Starting. Clients will look for this broker on port $port.")

    // >>> bind-port: uncomment the lines from here
    // ServerSocket().use { listener ->
    //     listener.reuseAddress = true
    //     listener.bind(InetSocketAddress("127.0.0.1", port))
    //     while (true) {
    //         listener.accept().use(::serve)
    //     }
    // }
    // <<< to here
}
