ARG GO_IMAGE=docker.io/library/golang:1.26

FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /psibot . && mkdir -p /skeleton/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /skeleton/ /
COPY --from=build /psibot /psibot
USER 65532:65532
WORKDIR /data
VOLUME /data
# The image has no /tmp, which SQLite and `psibot play` would otherwise use.
ENV PSIBOT_DATABASE=/data/psibot.db PSIBOT_LISTEN=:8080 SQLITE_TMPDIR=/data TMPDIR=/data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/psibot", "health"]
ENTRYPOINT ["/psibot"]
