packages:
  - packages/*
allowBuilds:
  esbuild: false
overrides:
  # The ACP agent that the tests run would otherwise bring a second copy of Claude Code, of 300 MB.
  "@agentclientprotocol/claude-agent-acp>@anthropic-ai/claude-agent-sdk": 0.3.358
