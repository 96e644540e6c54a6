CFLAGS ?= -O2 -g -Wall -Wextra

build/broker: $(wildcard src/*.c src/*.h)
	mkdir -p build
	$(CC) -std=gnu17 -pthread $(CFLAGS) -o $@ $(filter %.c,$^)
