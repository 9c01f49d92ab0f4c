# Two replicas behind nginx, on http://127.0.0.1:8000:  docker compose -f deploy/compose.yaml up
services:
  one: &replica
    build: ..
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    cpus: 2
    mem_limit: 1g
    restart: unless-stopped
    stop_grace_period: 35s
    environment:
      TILERACK_API_KEYS: ${TILERACK_API_KEYS:-}
    volumes:
      - cache:/var/cache/tilerack
      # Your own lists:
      # - ./my-lists:/data/wordlists:ro
  two: *replica
  balancer:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    ports: ["127.0.0.1:8000:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    restart: unless-stopped
    depends_on:
      one: {condition: service_healthy, restart: true}
      two: {condition: service_healthy, restart: true}

volumes:
  cache:
