// A Kafka broker. Usage: broker [server.properties]
package main

import (
	"log"
	"net"
	"os"
	"regexp"
)

// readPort finds the port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`.
func readPort(path string) string {
	properties, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	found := regexp.MustCompile(`(?m)^listeners=[^,\n]*:(\d+)`).FindSubmatch(properties)
	if found == nil {
		log.Fatalf("%s names no listener", path)
	}
	return string(found[1])
}

// serve talks to one client. Your broker grows from here.
func serve(connection net.Conn) {
	defer connection.Close()
	log.Print("A client connected.")
}

func main() {
	port := "9092"
	if len(os.Args) > 1 {
		port = readPort(os.Args[1])
	}
	log.Printf("Starting. Clients will look for this broker on port %s.", port)

	// >>> bind-port: uncomment the lines from here
	// listener, err := net.Listen("tcp", "127.0.0.1:"+port) // sets SO_REUSEADDR
	// if err != nil {
	// 	log.Fatal(err)
	// }
	// for {
	// 	connection, err := listener.Accept()
	// 	if err != nil {
	// 		log.Fatal(err)
	// 	}
	// 	serve(connection)
	// }
	// <<< to here
}
