package dialect

import (
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// readMCP reads either end of an MCP tool call. The agent's SDK often records the same call a third time.
func readMCP(s *span) {
	if s.attrs.text("mcp.method.name") != "tools/call" {
		return
	}
	s.readTool()
	if name, ok := strings.CutPrefix(s.Name, "tools/call "); ok {
		s.setCall(name, s.ID, s.call().Text)
	}
}

// mcpResult opens a CallToolResult.
func mcpResult(part *step.Part, o object) (string, bool) {
	if !o.only("content", "isError", "is_error", "structuredContent", "structured_content", "meta", "_meta", "status", "toolUseId") {
		return "", false
	}
	text, ok := blockTexts(items(o.text("content")))
	if structured := o.get("structuredContent", "structured_content"); !ok && structured.exists() {
		text, ok = structured.raw(), true
	}
	part.Failed = part.Failed || ok && (o.get("isError", "is_error").isTrue() || o.text("status") == "error")
	return text, ok
}
