# frozen_string_literal: true

# A Kafka broker. Usage: ruby main.rb [server.properties]

require 'socket'

# The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`.
def read_port(properties)
  properties[/^listeners=[^,\n]*:(\d+)/, 1]&.to_i || 9092
end

# Talks to one client. Your broker grows from here.
def serve(connection)
  puts 'A client connected.'
ensure
  connection.close
end

$stdout.sync = true # so that the tester can show what you print
port = read_port(ARGV.empty? ? '' : File.read(ARGV.first))
puts "Starting. Clients will look for this broker on port #{port}."

# >>> bind-port: uncomment the lines from here
# listener = TCPServer.new('127.0.0.1', port) # sets SO_REUSEADDR
# loop { serve(listener.accept) }
# <<< to here
