# From the top of the repository: docker build -f docker/Dockerfile -t heraldo .
FROM debian:12 AS build
WORKDIR /src
COPY . .
RUN scripts/package && mkdir /unpacked && tar -xzf dist/*.tar.gz -C /unpacked --strip-components=1

# The program is static: BusyBox is here for the health check.
FROM busybox:stable
COPY --from=build /unpacked/heraldo /usr/local/bin/heraldo
COPY --from=build /unpacked/LICENSE /unpacked/licences /usr/share/doc/heraldo/
RUN adduser -D -H -u 10001 heraldo && mkdir -p /data/heraldo && chown -R heraldo /data
USER heraldo
ENV XDG_DATA_HOME=/data HERALDO_IN_CONTAINER=1
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["heraldo"]
CMD ["serve", "--hide-key"]
