extends:
  Target:
    url?: {is: Text, description: A Streamable HTTP endpoint.}
    tools?: {is: Texts, description: Tools that the trial may call although they could act outside its markers.}
