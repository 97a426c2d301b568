# docker compose -f docker/compose.yaml up -d --build
# docker compose -f docker/compose.yaml exec heraldo heraldo key
name: heraldo
services:
  heraldo:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: heraldo
    ports: ["8080:8080"]
    volumes: ["data:/data"]
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:
