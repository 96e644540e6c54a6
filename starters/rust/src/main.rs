//! A Kafka broker. Usage: broker [server.properties]

use std::{env, fs, io, net};

/// The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`.
fn read_port(properties: &str) -> Option<u16> {
    let listeners = properties
        .lines()
        .find_map(|line| line.strip_prefix("listeners="))?;
    let first = listeners.split(',').next()?;
    first.rsplit(':').next()?.parse().ok()
}

/// Talks to one client. Your broker grows from here.
#[allow(dead_code)] // until the block below is uncommented
fn serve(connection: net::TcpStream) -> io::Result<()> {
    println!("A client connected from {}.", connection.peer_addr()?);
    Ok(())
}

fn main() -> io::Result<()> {
    let properties = match env::args().nth(1) {
        Some(path) => fs::read_to_string(path)?,
        None => String::new(),
    };
    let port = read_port(&properties).unwrap_or(9092);
    println!("Starting. Clients will look for this broker on port {port}.");

    // >>> bind-port: uncomment the lines from here
    // let listener = net::TcpListener::bind(("127.0.0.1", port))?; // sets SO_REUSEADDR
    // for connection in listener.incoming() {
    //     if let Err(error) = connection.and_then(serve) {
    //         eprintln!("Lost a client: {error}");
    //     }
    // }
    // <<< to here
    Ok(())
}
