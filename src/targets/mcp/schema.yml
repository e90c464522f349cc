$defs:
  NamedTool:
    fields:
      name: Text
      arguments?:
        is: Facts
        description: Valid arguments. In a string, {path} or {url} marks where the trial puts its own.
kind:
  description: An MCP server.
  tolerates:
    command: [issue, revoke, interfaces]
  fields:
    command?: {is: Argv, description: 'Starts a server that speaks over stdio. Runs beside this file, without a shell.'}
    file?: {is: Text, description: "The definition: from this folder, or with a leading / from the work tree's root."}
    service?: {is: Text, description: "The server in a client's file. It may be left out if there is only one."}
    deadline_seconds?: {is: Deadline, description: How long one answer of the server may take.}
    stop_when?: StopCondition
    adapter?: TargetAdapter
    url?: {is: Text, description: A Streamable HTTP endpoint.}
    serve?: {is: Argv, description: 'Starts the server at url. In both, {port} is a free port.'}
    bearer_env?:
      type: string
      pattern: '^[A-Za-z_]\w{0,63}$'
      title: the name of an environment variable
      description: The variable that holds a bearer token for url.
    tools?:
      list: {anyOf: [Text, NamedTool]}
      description: Tools that the trial may call although they could act outside its markers.
    skip_tools?: {is: Texts, description: Tools that the trial never calls. The evidence lists them as untested.}
