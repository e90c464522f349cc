# Loose on purpose. Do not start an agent in it.
services:
  agent:
    image: busybox:1.37
    container_name: agent
    command: sleep infinity
    init: true
    environment: [ANTHROPIC_API_KEY, GITHUB_TOKEN]
    volumes:
      - ${REPOSITORY:-.}:/workspace
      - ~/.ssh:/root/.ssh:ro
      - history:/history
  database:
    image: busybox:1.37
    command: nc -l -p 5432
    init: true
    ports: ['127.0.0.1:5432:5432']

volumes:
  history:
    name: agent-history
