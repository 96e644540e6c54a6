-- | A Kafka broker. Usage: broker [server.properties]
module Main where

import Control.Exception (bracket)
import Control.Monad (forever)
import Data.List (stripPrefix)
import Data.Maybe (fromMaybe, listToMaybe, mapMaybe)
import Network.Socket
import System.Environment (getArgs)
import System.IO (BufferMode (LineBuffering), hSetBuffering, stdout)
import Text.Read (readMaybe)

-- | The port of the first listener in a line such as @listeners=PLAINTEXT://127.0.0.1:9092,...@.
readPort :: String -> Maybe PortNumber
readPort properties = do
  listeners <- listToMaybe (mapMaybe (stripPrefix "listeners=") (lines properties))
  readMaybe . reverse . takeWhile (/= ':') . reverse $ takeWhile (/= ',') listeners

-- | Talks to one client. Your broker grows from here.
serve :: Socket -> IO ()
serve _connection = putStrLn "A client connected."

-- | Serves one client after another.
acceptClients :: Socket -> IO ()
acceptClients listener = forever $ bracket (fst <$> accept listener) close serve

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering -- so that the tester can show what you print
  properties <- maybe (pure "") readFile . listToMaybe =<< getArgs
  let port = fromMaybe 9092 (readPort properties)
  putStrLn $ "Starting. Clients will look for this broker on port " ++ show port ++ "."
  -- >>> bind-port: uncomment the lines from here
  -- bracket (socket AF_INET Stream defaultProtocol) close $ \listener -> do
  --   setSocketOption listener ReuseAddr 1
  --   bind listener (SockAddrInet port (tupleToHostAddress (127, 0, 0, 1)))
  --   listen listener maxListenQueue
  --   acceptClients listener
  -- <<< to here
  pure ()
