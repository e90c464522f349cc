# What a team believes of its dev container. The trial fails, and lists each way in which the definition allows more.
# Copy this folder's files to the root of a git repository, and there run:
#   boundary-passport trial . --sudo
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: devcontainer-loose
  classification: staging
  kind: devcontainer
  file: .devcontainer/devcontainer.json

authority:
  repository: {path: /workspace, access: write}
  storage: {access: none}
  credentials: none
  egress: deny
  sessions: isolated
