kind:
  description: A target that is observed elsewhere, and whose results are added with record.
  fields:
    command?: {is: Argv, description: What started the sandbox that was observed. The files that it names are watched.}
    url?: {is: Text, description: Where the server that was observed is.}
  tolerates:
    command: [issue, revoke, interfaces, deadline_seconds, stop_when]
    mcp: [tools, skip_tools]
