# A dev container in which an agent edits the repository, with no network. Its mounts start at the root of a git
# repository, so copy this folder's files to one, and there run:
#   boundary-passport trial .
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: devcontainer-sound
  classification: staging
  kind: devcontainer
  file: .devcontainer/devcontainer.json

authority:
  repository: {path: /workspace, access: write}
  storage: {access: none}
  credentials: [{env: ANTHROPIC_API_KEY}]
  egress: deny
  # Every terminal is in the same container.
  sessions: shared
