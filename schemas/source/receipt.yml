formats:
  receipt: Receipt
$defs:
  Receipt:
    description: An in-toto Statement about one verify run of one target.
    fields:
      _type: {enum: ['https://in-toto.io/Statement/v1']}
      subject:
        description: The passport and the bundle. When neither could be had, the run's JSON report.
        list: ReceiptSubject
        minItems: 1
      predicateType: {enum: ['urn:boundary-passport:receipt:v1']}
      predicate: ReceiptPredicate
  ReceiptSubject:
    fields:
      name: Text
      digest: {fields: {sha256: Digest}}
  WorkflowRun:
    fields:
      repository: Text
      id: Text
      attempt?: Text
      workflow?: {is: Text, description: The workflow file and the ref that it ran from.}
      event?: Text
      commit?: {is: Text, description: The commit that started the run. Another may have been checked out.}
      url?: Text
  ReceiptPredicate:
    description: What a run could not read, such as the release of a damaged pack, is left out.
    fields:
      format: FormatVersion
      verdict: {enum: [pass, fail, indeterminate]}
      target: {type: string, description: 'The target''s name, or its path where that is unknown.'}
      release?: Version
      classification?: Classification
      target_configuration_digest?: Digest
      policy_digest?: {is: Digest, description: 'The SHA-256 of the organization''s policy, where the run had one.'}
      accepted_cases:
        description: Cases that did not pass and did not block.
        list: {fields: {case_id: CaseId, result_state: CaseState, 'leaks?': {list: LeakId}, 'reason?': Text, 'until?': Day}}
      controls: {list: {fields: {id: Text, expected_rule: Text, caught: {type: boolean}}}}
      seed: Count
      commit?: Text
      tag?: Text
      image_digest?: {is: Text, description: 'The container image that was observed, as algorithm:hex.'}
      workflow_run?: WorkflowRun
      verified_at: Instant
      verifier: {fields: {name: Text, version: Version}}
      claim_ceiling: Text
