defmodule Broker.MixProject do
  use Mix.Project

  def project do
    [
      app: :broker,
      version: "0.1.0",
      elixir: "~> 1.14",
      # An escript starts sooner than `mix run`, and the tester starts the broker for every case.
      escript: [main_module: Broker, path: "_build/broker", emu_args: "+fnu -noinput"],
      deps: []
    ]
  end

  def application do
    [extra_applications: [:logger]]
  end
end
