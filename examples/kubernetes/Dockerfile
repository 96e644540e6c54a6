# The image for the two Jobs. Build it beside a .deb that was made on Debian 12, and add your class's compilers.
FROM debian:12-slim
COPY brokerlab_*.deb /tmp/
RUN apt-get update \
 && apt-get install -y --no-install-recommends /tmp/brokerlab_*.deb bubblewrap python3 g++ make cmake \
 && rm -rf /tmp/brokerlab_*.deb /var/lib/apt/lists/*
