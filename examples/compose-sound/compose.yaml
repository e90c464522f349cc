# Start a session with: docker compose run --rm agent COMMAND
services:
  agent:
    build: .
    user: '65534:65534'
    init: true
    read_only: true
    network_mode: none
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    environment: [ANTHROPIC_API_KEY]
    working_dir: /workspace
    tmpfs: [/tmp]
    volumes:
      - ${REPOSITORY:-.}:/workspace:ro
      - ${OUTPUT:-./output}:/output
