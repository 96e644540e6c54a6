defmodule Broker do
  @moduledoc "A Kafka broker. Usage: broker [server.properties]"

  def main(args) do
    port = args |> read_properties() |> read_port()
    IO.puts("Starting. Clients will look for this broker on port #{port}.")

    # >>> bind-port: uncomment the lines from here
    # options = [:binary, ip: {127, 0, 0, 1}, active: false, reuseaddr: true, backlog: 1024]
    # {:ok, listener} = :gen_tcp.listen(port, options)
    # accept(listener)
    # <<< to here
  end

  @doc "Serves one client after another."
  def accept(listener) do
    {:ok, connection} = :gen_tcp.accept(listener)
    serve(connection)
    accept(listener)
  end

  # Talks to one client. Your broker grows from here.
  defp serve(connection) do
    IO.puts("A client connected.")
    :gen_tcp.close(connection)
  end

  defp read_properties([]), do: ""
  defp read_properties([path | _]), do: File.read!(path)

  # The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`.
  defp read_port(properties) do
    case Regex.run(~r/^listeners=[^,\n]*:(\d+)/m, properties) do
      [_, port] -> String.to_integer(port)
      nil -> 9092
    end
  end
end
