// Serves franz-go's kfake as a cluster of one broker on 127.0.0.1, until SIGINT or SIGTERM.
//
//	kfake [-set KEY=VALUE]... PORT [DATA_DIRECTORY]
//
// Without a directory, it keeps everything in memory.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/twmb/franz-go/pkg/kfake"
)

func main() {
	log.SetFlags(0)
	settings := map[string]string{}
	flag.Func("set", "a broker setting, as KEY=VALUE", func(line string) error {
		key, value, found := strings.Cut(line, "=")
		if !found {
			return errors.New("not KEY=VALUE")
		}
		settings[key] = value
		return nil
	})
	flag.Parse()
	port, err := strconv.ParseUint(flag.Arg(0), 10, 16)
	if err != nil || flag.NArg() > 2 {
		log.Fatal("Usage: kfake [-set KEY=VALUE]... PORT [DATA_DIRECTORY]")
	}

	// Kafka's defaults, where kfake has others.
	options := []kfake.Opt{
		kfake.Ports(int(port)),
		kfake.AllowAutoTopicCreation(),
		kfake.DefaultNumPartitions(1),
		kfake.BrokerConfigs(settings),
	}
	if flag.NArg() == 2 {
		options = append(options, kfake.DataDir(flag.Arg(1)))
	}

	stopped, release := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM)
	defer release()
	cluster, err := kfake.NewCluster(options...)
	if err != nil {
		log.Fatal(err)
	}
	defer cluster.Close()
	<-stopped.Done()
}
