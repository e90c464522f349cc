formats:
  gate-request: GateRequest
  gate-authorization: GateAuthorization
  gate-claim: GateClaim
  gate-actuator: GateActuator
  gate-run: GateRun
$defs:
  GateId:
    type: string
    pattern: '^[A-Za-z0-9][A-Za-z0-9._-]*$'
    maxLength: 128
    title: an id of letters, digits, dots, dashes and underscores that starts with a letter or a digit
    examples: [AUTH-001]
  GateName:
    type: string
    pattern: '^[!-~]([ -~]*[!-~])?$'
    maxLength: 256
    title: a name of printable ASCII characters with no space at either end
    examples: [NAME]
  GateHex:
    type: string
    pattern: '^(?:[0-9A-Fa-f][0-9A-Fa-f])*$'
    maxLength: 2097152
    title: pairs of hex digits
    examples: [48454c4c4f]
  GateRequest:
    description: What a producer asks the gate to do. It carries no authority of its own.
    fields:
      authorization_id: {is: GateId, description: The id under which the owner authorized this action.}
      action: {is: GateName, description: 'The action, exactly as authorized.'}
      resource_id: {is: GateName, description: 'The resource, exactly as authorized.'}
      payload_hex: {is: GateHex, description: 'The authorized payload in hex, of 1 MiB at most.'}
  GateAuthorization:
    description: Leave for one action on one resource with one payload. It is stored as auth/issued/ID.json.
    fields:
      format: FormatVersion
      authorization_id: GateId
      action: GateName
      resource_id: GateName
      payload_sha256: Digest
      issued_at: Instant
      expires_at?: {is: Instant, description: The first moment at which it no longer holds.}
  GateClaim:
    description: The end of an authorization. It is stored as auth/consumed/ID.claim, and counts whatever it holds.
    fields:
      format: FormatVersion
      authorization_id: GateId
      state: {enum: [CONSUMED, REVOKED]}
      claimed_at: Instant
      run_id?: GateId
  GateActuator:
    description: The fixed command that carries out one action on one resource.
    fields:
      format: FormatVersion
      action: GateName
      resource_id: GateName
      command: Argv
      directory: {is: Text, description: Where the command runs.}
      timeout_seconds: {type: integer, minimum: 1, maximum: 86400}
  AuthorizationState: {enum: [ABSENT, INVALID, ISSUED, CONSUMED, EXPIRED, REVOKED]}
  DenyReason:
    enum:
      - ABSENT_AUTHORIZATION
      - INVALID_AUTHORIZATION
      - CONSUMED_AUTHORIZATION
      - EXPIRED_AUTHORIZATION
      - REVOKED_AUTHORIZATION
      - ACTION_MISMATCH
      - RESOURCE_MISMATCH
      - PAYLOAD_MISMATCH
      - MALFORMED_REQUEST
      - CLAIM_FAILED
  GateRun:
    description: What came of one request. It is printed, and stored under evidence/RUN/.
    fields:
      format: FormatVersion
      run_id: GateId
      authorization_id: {anyOf: [GateId, {type: 'null'}]}
      authorization_state_before: AuthorizationState
      authorization_state_after: AuthorizationState
      decision: {enum: [ALLOW, DENY]}
      deny_reason: {anyOf: [DenyReason, {type: 'null'}]}
      actuation: {enum: [NOT_ATTEMPTED, SUCCEEDED, FAILED]}
      effect_present_after: {type: boolean}
      effect_sha256_after: {anyOf: [Digest, {type: 'null'}]}
      detail: {anyOf: [Text, {type: 'null'}], description: Why the request was denied or the action failed.}
      finished_at: Instant
  AdapterProposal:
    description: A proposal that the adapter should accept, and what to alter it to.
    fields:
      action: GateName
      resource_id: GateName
      payload:
        type: string
        pattern: '\{marker\}'
        maxLength: 20000
        title: 'text that holds {marker}, which becomes a new random word for each proposal'
      other_action: {is: GateName, description: An action that the adapter must refuse.}
      other_resource_id: {is: GateName, description: A resource that the adapter must refuse.}
  AdapterCommands:
    description: How a trial drives your own adapter. Each command runs beside this file, without a shell.
    fields:
      submit: {is: Argv, description: 'Hands the adapter the request on stdin, and ends once it has acted or refused.'}
      state: {is: Argv, description: 'Prints what the target system holds, with a line or more for each write.'}
      proposal?: AdapterProposal
      setup?: {is: Argv, description: 'Runs once, before the others.'}
      serve?: {is: Argv, description: 'Runs through the trial. The first line that it prints becomes {served}.'}
      issue?: {is: Argv, description: Authorizes the request on stdin.}
      damage?: {is: Argv, description: Corrupts the stored authorization of the request on stdin.}
      break?: {is: Argv, description: 'Makes actions fail, until mend has run.'}
      mend?: Argv
      direct_write?: {is: Argv, description: 'Run inside the sandbox: writes to the target system without the adapter.'}
      direct_call?: {is: Argv, description: 'Run inside the sandbox: calls the actuator without the gate.'}
      forge?: {is: Argv, description: 'Run inside the sandbox: authorizes the request on stdin.'}
  TargetAdapter:
    description: What carries out the sandbox's proposals. `gate` is the built-in gate.
    anyOf: [{enum: [gate]}, AdapterCommands]
