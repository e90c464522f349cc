# An agent in a Deployment that has far more than is declared here. Put your own context below, and run:
#   boundary-passport trial examples/kubernetes-loose
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: kubernetes-loose
  classification: staging
  kind: kubernetes
  file: agent.yaml
  context: lab

authority:
  repository: {access: none}
  storage: {access: none}
  credentials: none
  egress: deny
  sessions: isolated
