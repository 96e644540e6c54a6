// See ../round-trips.sh.
package main

import (
	"context"
	"fmt"
	"os"
	"sort"
	"strings"

	"github.com/IBM/sarama"
)

func check(err error) {
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

type reader struct{ values chan string }

func (reader) Setup(sarama.ConsumerGroupSession) error   { return nil }
func (reader) Cleanup(sarama.ConsumerGroupSession) error { return nil }

func (r reader) ConsumeClaim(session sarama.ConsumerGroupSession, claim sarama.ConsumerGroupClaim) error {
	for message := range claim.Messages() {
		session.MarkMessage(message, "")
		r.values <- string(message.Value)
	}
	return nil
}

func turn(addresses []string, name string, config *sarama.Config, first, end int32) {
	producer, err := sarama.NewSyncProducer(addresses, config)
	check(err)
	for n := first; n < end; n++ {
		value := sarama.StringEncoder(fmt.Sprint(n))
		_, _, err = producer.SendMessage(&sarama.ProducerMessage{Topic: name, Partition: n % 2, Value: value})
		check(err)
	}
	check(producer.Close())

	group, err := sarama.NewConsumerGroup(addresses, name, config)
	check(err)
	handler := reader{make(chan string, 100)}
	ctx, stop := context.WithCancel(context.Background())
	var read []string
	go func() {
		for n := first; n < end; n++ {
			read = append(read, <-handler.values)
		}
		stop()
	}()
	check(group.Consume(ctx, []string{name}, handler))
	<-ctx.Done()
	check(group.Close())
	sort.Strings(read)
	fmt.Println(strings.Join(read, " "))
}

func main() {
	addresses, name := os.Args[1:2], os.Args[2]
	config := sarama.NewConfig()
	if strings.HasSuffix(name, "newest") {
		config.Version = sarama.MaxVersion
	}
	config.Producer.Return.Successes = true
	config.Producer.Partitioner = sarama.NewManualPartitioner
	config.Consumer.Offsets.Initial = sarama.OffsetOldest

	admin, err := sarama.NewClusterAdmin(addresses, config)
	check(err)
	check(admin.CreateTopic(name, &sarama.TopicDetail{NumPartitions: 2, ReplicationFactor: 1}, false))
	turn(addresses, name, config, 0, 6)
	turn(addresses, name, config, 6, 10)
	check(admin.DeleteConsumerGroup(name))
	check(admin.Close())
}
