FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=dev
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /batondiff ./cmd/batondiff \
    && mkdir /empty

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /batondiff /batondiff
COPY --from=build --chown=65532:65532 /empty /data
COPY --from=build --chown=65532:65532 /empty /tmp
COPY config /etc/batondiff
USER 65532:65532
WORKDIR /data
# A published port cannot reach a container's localhost.
ENV BATONDIFF_HOST=0.0.0.0
# Name the volume, as in -v batondiff:/data, so that the next container finds the baselines.
ENV BATONDIFF_STATE=/data/state
VOLUME /data
EXPOSE 4317 4318
ENTRYPOINT ["/batondiff"]
