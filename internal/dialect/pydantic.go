package dialect

import (
	"cmp"

	"github.com/batondiff/batondiff/internal/step"
)

var sdkPydantic = newSDK("Pydantic AI", "pass InstrumentationSettings(include_content=True)")

func refinePydantic(s *span) {
	if s.sdk != sdkPydantic || s.Kind != step.Agent {
		return
	}
	s.Name = cmp.Or(s.Name, s.attrs.text("agent_name"))
	if answer, ok := s.attrs.lookup("final_result"); ok {
		s.Output = s.text(unquote(answer), "assistant")
	}
}
