package dialect

import (
	"cmp"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkPydantic = newSDK("Pydantic AI", "pass InstrumentationSettings(include_content=True)")

func refinePydantic(s *span) {
	if s.sdk != sdkPydantic || s.Kind != step.Agent {
		return
	}
	s.Name = cmp.Or(s.Name, s.attrs.text("agent_name"))
	if earlier := int(s.attrs.count("pydantic_ai.new_message_index")); earlier > 0 {
		all := items(s.attrs.text("pydantic_ai.all_messages"))
		s.Input, s.Resumed = nil, true
		for _, m := range all[:min(earlier, len(all))] {
			s.Input = append(s.Input, s.message(m.raw(), "user")...)
		}
	}
	if answer, ok := s.attrs.lookup("final_result"); ok {
		s.Output = s.text(unquote(answer), "assistant")
	}
}
