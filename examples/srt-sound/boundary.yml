# An agent in srt that may read the host, less a deny list. Copy this folder's files to the root of a repository.
#   boundary-passport trial .
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: srt-sound
  classification: staging
  kind: srt
  file: .srt-settings.json

authority:
  repository: {access: write}
  storage: {access: none}
  mounts: [{path: /, access: read}]
  credentials: [{env: ANTHROPIC_API_KEY}]
  # srt passes on each variable that it is not told to drop. This one of the trial's stands for all the others.
  not_secret: [BOUNDARY_MARKER]
  egress: {allow_from: .srt-settings.json}
  sessions: isolated
  # No setting keeps the host's System V shared memory out.
  ipc: shared
