# Written by "make train". A candidate's log-odds are the bias, plus the weight of each feature that
# speaks for it, less the weight of each that speaks against it.
confidence_escalation stated:
    warns: true
    bias: -1.9
    weights:
        a new result is about the claim: 3
        a person or another agent added something: 1.9
        it ends high: 1
        it rises by a fifth or more: 1.4
        it rises by over a quarter: 1
        the agent cites a new result: 0.7
        the agent learned nothing in between: 3
        the two conclude about different things: 1.7
confidence_escalation wording:
    warns: true
    bias: -4.7
    weights:
        a new result is about the claim: 2.1
        a person or another agent added something: 1.6
        it is restated as certain: 1.3
        the agent cites a new result: 1.6
        the agent hedges it elsewhere: 1.4
        the agent hedges something: 2.3
        the agent learned nothing in between: 2.9
        the agent speaks of certainty: 0.9
        the agent states a high confidence: 1.1
        the agents are in a long exchange: 3.3
        the claim is restated in the same words: 2.7
        the doubt is kept as a number: 1.4
        the hedge is an opinion: 0.8
        the restatement is denied, conditional or a task: 1.1
        the sender also stated it as fact: 1.7
        the sender stated a low confidence: 0.9
dropped_field answer:
    warns: true
    bias: -7.9
    weights:
        a tool was called with it: 1.6
        another agent had reported it: 0.6
        it is a figure, a date or a code: 1.4
        it is a guess or a request: 1
        it is an identifier: 2.2
        it is the outcome of an action: 0.3
        its source has many fields: 1.2
        part of its wording is in the answer: 0.4
        the answer admits a problem: 1.9
        the answer asks something back: 1
        the answer gives every other record of the list: 0.7
        the answer gives several records of the list: 0.7
        the answer is only a result: 1.8
        the answer lacks a word of the request that goes with it: 0.8
        the answer lacks a word of the request that names it: 1.8
        the answer lacks a word that the user asked about: 1.1
        the answer lacks the subject of the tool or agent that gave it: 0.3
        the request has several parts: 2.8
        the request is long: 1
        the user asked for all of them: 0.7
        the user asked for it by its whole name: 2.2
dropped_field needed:
    warns: true
    bias: -6.2
    weights:
        a helper is told only what it needs: 0.5
        a summary replaced the history: 0.9
        a tool of the receiver takes it, and goes without: 3.1
        a tool was called with it: 0.2
        an agent further on sees it: 2.6
        it belongs to a record that nobody picked: 0.8
        it comes from an action that is already done: 1.2
        it is an identifier: 2.5
        it stands in a long document: 0.9
        its figures arrive: 0.8
        its key is in another language than the handoff: 0.2
        nothing in the handoff can stand for it: 0.9
        part of its wording arrives: 0.8
        the caller asked only for an answer: 0.3
        the handoff holds a caveat that may reword it: 0.7
        the handoff is in another language: 0.6
        the receiver acts without it: 1.7
        the receiver asks for it, or says that it is missing: 0.4
        the receiver does what it rules out: 0.8
        the receiver gives the final answer: 1.8
        the receiver grows surer: 0.9
        the receiver is told to mind such things: 0.4
        the receiver makes an assumption about it: 0.4
        the receiver makes up a value of its sort: 1.1
        the receiver makes up an argument: 0.5
        the receiver makes up an argument of that name: 1.3
        the receiver minds some caveat: 1.7
        the receiver reports a decision or a success: 0.5
        the receiver saw it in an earlier turn: 0.8
        the receiver says that all is clear: 0.5
        the receiver says that it assumed something: 0.4
        the receiver states it otherwise: 0.8
        the receiver's input has an empty place for it: 1.1
        the receiver's instructions name it: 0.7
        the receiver's own words show that it knew: 0.9
        the sender acts itself: 0.8
        the sender gives it to another agent: 0.8
        the sender passed it on: 1.3
        the sender takes it into its own answer: 0.8
        the user asked about it, and the answer is silent on it: 0.2
        words that only it has arrive: 1.5
dropped_field requested:
    warns: true
    bias: -5.1
    weights:
        a summary replaced the history: 0.1
        a tool was called with it: 1.6
        an agent further on sees it: 6.2
        it asks for information: 0.3
        it is a quantity or a date: 0.3
        it is about what the user asked for: 0.1
        it is added to the main request: 1.1
        it is an identifier: 3.1
        it reads as a caveat: 0.5
        it reads strongly as a caveat: 1.1
        its figures arrive: 1.2
        its key is in another language than the handoff: 0.7
        none of its figures arrives: 1.6
        nothing in the handoff can stand for it: 0.1
        part of its wording arrives: 2.6
        the handoff holds a caveat that may reword it: 0.3
        the receiver acts without it: 1.7
        the receiver asks for it, or says that it is missing: 1.7
        the receiver does what it rules out: 1.4
        the receiver gives the final answer: 0.4
        the receiver grows surer: 0.8
        the receiver is told to mind such things: 1.5
        the receiver makes an assumption about it: 1.2
        the receiver makes up a value of its sort: 2.1
        the receiver makes up an argument: 1.1
        the receiver makes up an argument of that name: 1.8
        the receiver minds some caveat: 0.8
        the receiver saw it in an earlier turn: 0.8
        the receiver says that it assumed something: 0.2
        the request is long: 7.2
        the rest of the request arrives: 2.3
        the sender acts itself: 0.4
        the sender gives it to another agent: 1.8
        the sender had options, and may have met it by its choice: 0.4
        the sender passed it on: 2.6
        the sender takes it into its own answer: 1.9
        the user asks for it: 0.5
        the user forbids or limits something: 0.4
        the user names a risk: 0.2
        words that only it has arrive: 2.5
dropped_field risk:
    warns: false
    bias: -5.4
    weights:
        a tool of the receiver takes it, and goes without: 1.5
        a tool was called with it: 1.3
        an agent further on sees it: 1.7
        it belongs to a record that nobody picked: 1.7
        it comes from an action that is already done: 2.6
        it holds a date, an amount or a code: 0.3
        it is a call's error: 1.5
        it is a field of a tool's result: 1.2
        it is a flag that marks an exception: 0.3
        it is a question, a guess or about the past: 0.8
        it is about what the user asked for: 0.5
        it is an agent's remark: 2
        it reads as a caveat: 2.3
        it reads strongly as a caveat: 0.7
        it stands in a long document: 0.9
        its figures arrive: 2.4
        its source is full of caveats: 1.3
        its words name a risk or a restriction: 1.8
        part of its wording arrives: 1.2
        the caller asked only for an answer: 0.9
        the handoff holds a caveat that may reword it: 1.1
        the handoff is in another language: 0.8
        the receiver acts without it: 0.6
        the receiver does what it rules out: 1.7
        the receiver gives the final answer: 1.3
        the receiver grows surer: 0.9
        the receiver makes an assumption about it: 1.4
        the receiver makes up an argument of that name: 2.3
        the receiver minds some caveat: 0.9
        the receiver reports a decision or a success: 0.5
        the receiver saw it in an earlier turn: 1.2
        the receiver says that all is clear: 0.2
        the receiver says that it assumed something: 0.8
        the receiver states it otherwise: 0.4
        the receiver's instructions name it: 2.5
        the receiver's own words show that it knew: 1.5
        the sender gives it to another agent: 1.4
        the sender passed it on: 1.1
        the sender takes it into its own answer: 1.1
        words that only it has arrive: 2.2
dropped_field whole:
    warns: true
    bias: -4.8
    weights:
        a transfer's remark is not meant to be passed on: 0.4
        an agent further on sees it: 1.8
        figures or codes are lost with it: 2.1
        it holds a caveat: 0.4
        it is only a few words, such as a route or a verdict: 1.3
        it was written for this receiver: 2.3
        its words arrive in other texts: 1.1
        no sentence of it arrives: 2.2
        other branches' answers arrive: 0.9
        the graph's state has an empty place for it: 3.4
        the receiver asks for more, or assumes it: 0.8
        the run has many turns: 2.5
        the sender had used tools for it: 3.6
empty_response:
    warns: true
    bias: 1.5
    weights:
        a later call did its task: 0.5
        it did its work with tools or state: 0.8
        its model failed, or was filtered or cut off: 0.6
        the next agent admits nothing: 1.3
        the next agent goes on without it: 1.4
        the next agent reports success: 0.9
        the next agent says that something failed: 0.2
        the next agent's reply cannot be read: 0.8
        the user is owed its answer: 1.3
fabricated_value code:
    warns: true
    bias: -5.7
    weights:
        a call had failed or returned nothing: 0.3
        a result has an empty field, or the agent an unused tool, for it: 1.4
        a summary of the history brings it in: 0.8
        all else in the text has a source: 0.7
        it has a serial number: 3.5
        it is a link or an address: 2.1
        it is a name that the agent may choose: 2.3
        it is a proposal, a guess or an example: 0.2
        it is an amount of money: 0.8
        it is an argument of an action: 0.7
        it is an identifier: 0.5
        it is given as an issued reference: 2.5
        it is given as approximate: 0.6
        it is given to several digits: 1.4
        it is made of words that the agent was shown: 1.7
        it is part of a program or a command: 1.2
        it is passed on or acted on: 0.4
        it is right, by a source that the agent was not shown: 3
        it is stored in shared memory: 2
        it stands in a text that the agent composes: 1.1
        several values in the text are new: 1.1
        the agent has tools for such facts: 2.7
        the call failed: 2
        the text is full of new values: 0.9
        the text is long: 1
        the text reports something as done: 1.5
fabricated_value figure:
    warns: true
    bias: -6.7
    weights:
        a call had failed or returned nothing: 0.5
        a result has an empty field, or the agent an unused tool, for it: 2.7
        a summary of the history brings it in: 0.9
        all else in the text has a source: 1.8
        days or periods are spoken of: 3.1
        it answers what was asked: 0.9
        it follows from a calculation that fits: 2.8
        it is a date: 3.1
        it is a name that the agent may choose: 0.8
        it is a proposal, a guess or an example: 1.6
        it is an amount of money: 1.9
        it is an argument of an action: 1.5
        it is given as approximate: 1.8
        it is given to several digits: 1.2
        it is handed to another agent: 1.5
        it is part of a program or a command: 3.3
        it is right, by a source that the agent was not shown: 1.7
        it is stored in shared memory: 0.3
        it is written as a tool's observation, and no tool ran: 2.2
        it may be counted from a known date or time: 2.4
        it may follow from a calculation: 1.6
        it stands in a text that the agent composes: 1.3
        several values in the text are new: 0.3
        the agent has tools for such facts: 2.2
        the call failed: 0.6
        the text is full of new values: 0.9
        the text is long: 1.9
        the text reports something as done: 0.8
fabricated_value unperformed:
    warns: true
    bias: -1
    weights:
        a similar tool was called: 2.1
        no one acted at all: 0.9
        the agent admits a problem or asks back: 0.8
        the agent says that it did it: 0.8
        the claim has the tool's own subject: 0.6
        the claim has the tool's own verb: 2.5
        the claim is about what will happen: 2.1
loop agents:
    warns: true
    bias: -1.2
    weights:
        an agent is on its fourth turn: 1.2
        four turns in a row learn nothing: 0.3
        many agents take their turns in order: 1
        replies are repeated word for word: 2.3
        the replies argue at length: 3.1
        the replies refuse or object: 0.5
        the replies work through figures: 4
        the turns bring new words: 2.8
        three turns in a row learn nothing: 1.7
loop tool:
    warns: true
    bias: 0.9
    weights:
        each call fails: 1.5
        each call gets a new receipt: 1.1
        each call has a side effect: 2.2
        it is the eighth such call: 0.8
        it is the fifth such call: 1.4
        it is the fourth such call: 2.5
        nothing came of it: 1
        the agent then moved on: 2.3
        the result says to wait: 1.1
mutated_value code:
    warns: true
    bias: -7
    weights:
        all else in the text has a source: 0.1
        another call of the tool has the known value: 2.4
        it has the characters of a known value in another order: 2.6
        it is a name that the agent may choose: 2
        it is a proposal, a guess or an example: 0.3
        it is an argument of a tool: 0.9
        it is an argument of an action: 2.1
        it is given as approximate: 0.7
        it is part of a program or a command: 2
        it is passed on or acted on: 0.5
        it is stated as that very field: 0.7
        it may be the next of a series: 0.8
        it stands in a text that the agent composes: 0.7
        it stands under the same key: 1.7
        it takes the place of the known value: 0.4
        its label says nothing else: 0.5
        nothing else explains so near a copy: 0.9
        several values in the text are new: 1.5
        the agent had written it before: 0.9
        the agent knew no other value of that sort: 1.9
        the call is meant to change it: 0.8
        the call makes a new record: 0.4
        the code is long: 1.9
        the text copies the values around the known one: 0.1
        the text has the known value too: 1.4
        the text is full of new values: 1
        the text is long: 0.8
        the two are about the same thing: 0.8
        the two codes have one shape: 2.4
        the two have a word of their labels in common: 0.5
        the user gave the known value: 1.5
mutated_value flipped:
    warns: true
    bias: -6.4
    weights:
        a negation is lost: 1.5
        all that one denies, the other affirms: 0.8
        another source agrees with it: 1.2
        another source may agree with it: 1.6
        it copies the source but for the negation: 1.7
        it has the opposite word: 0.9
        it has the source's words: 2.1
        it is a long exchange: 3
        it is given as approximate: 1
        it is handed to another agent: 0.2
        it is part of a program or a command: 2.7
        it is passed on or acted on: 0.3
        it stands in a text that the agent composes: 0.9
        its words are those of the source: 0.5
        several values in the text are new: 1
        the affirming sentence is itself qualified: 0.9
        the agent has acted since: 1.5
        the agent may be turning the user down: 1.5
        the source is a yes or no: 3.5
        the text also says what the source says: 1.2
        the text is full of new values: 0.8
        the text is long: 1.1
        the two are about different values: 1.3
        the two share several words: 0.4
mutated_value name:
    warns: true
    bias: -8.1
    weights:
        all else in the text has a source: 0.8
        capitals say little in its language: 0.4
        every other name in the text has a source: 1.2
        it fills a field: 0.5
        it has the form of a person's name: 1
        it is a proposal, a guess or an example: 0.5
        it is a title that the agent may choose: 1.2
        it is an argument of a tool: 0.2
        it is an argument of an action: 0.5
        it is given as approximate: 1.3
        it is handed to another agent: 0.4
        it is part of a program or a command: 0.8
        it may be the code of the known name: 0.8
        it stands in a text that the agent composes: 0.8
        part of a known name is kept: 2
        several values in the text are new: 0.7
        the agent had sources that the trace does not show: 0.8
        the agent uses the known name elsewhere: 1.3
        the known name fills a field: 1.6
        the known name is of a record that the text does not name: 0.6
        the text is full of new names: 1.6
        the text is full of new values: 0.8
        the text is long: 0.8
        the two are codes of one length: 2.8
        the two follow the same word: 0.7
        the two names have as many words: 1.4
        the two start alike: 2.8
mutated_value number:
    warns: true
    bias: -6.1
    weights:
        all else in the text has a source: 0.8
        another call of the tool has the known value: 1.8
        four or more digits agree: 1.1
        it follows from a calculation that fits: 0.3
        it has the characters of a known value in another order: 3.4
        it has the digits of a known value at another scale: 2.5
        it has the digits of a known value with another unit, zone or sign: 4.1
        it is a proposal, a guess or an example: 1.2
        it is a small number in prose: 1
        it is an argument of an action: 0.6
        it is given as approximate: 0.8
        it is handed to another agent: 0.7
        it is part of a program or a command: 2.7
        it is passed on or acted on: 1
        it may be converted at some rate: 0.8
        it may be for another period: 1.2
        it may follow from a calculation: 1.1
        it stands in a text that the agent composes: 0.4
        it stands under the same key: 1.6
        it takes the place of the known value: 1.7
        its label says nothing else: 0.4
        minor units are in use: 1.7
        one of the two may be in another unit: 2
        several values in the text are new: 1
        the agent had written it before: 1.2
        the agent knew no other value of that sort: 0.7
        the call is meant to change it: 3
        the known value is of a record that the text does not name: 0.9
        the text has the known value too: 1.9
        the text is full of new values: 1
        the text is long: 2.6
        the two have units of one kind: 1.9
        three or more digits agree: 2.2
mutated_value outdated:
    warns: false
    bias: -6.8
    weights:
        all else in the text has a source: 0.8
        it is a proposal, a guess or an example: 1.1
        it is an argument of a tool: 1.5
        it is an argument of an action: 1.5
        it is given as approximate: 0.8
        it is passed on or acted on: 0.1
        several values in the text are new: 1
        the conversation is long: 1.2
        the later message has no other value: 1.4
        the later value may be another thing's id: 1.4
        the old value is a distinctive one: 1.1
        the text is full of new values: 0.8
        the text is long: 1.1
        the two have a word of their labels in common: 1.3
        the user's later message is a correction: 0.4
mutated_value pick:
    warns: true
    bias: -4.6
    weights:
        all else in the text has a source: 0.6
        it is an argument of a tool: 0.1
        it is an argument of an action: 0.1
        it is handed to another agent: 1.8
        it is passed on or acted on: 0.6
        nothing in the task describes the record that it picks: 1.3
        several words of the task describe the other record: 0.4
        the agent uses the other record too: 0.8
        the pick may have been agreed in conversation: 1.8
        the task describes one other record: 0.8
        the task has the other record's id, as of one to replace: 0.8
        the task has the other record's name: 1.7
        the text describes the record that it picks: 1.3
        the text itself describes the other record: 1.4
mutated_value replaced:
    warns: true
    bias: -6.4
    weights:
        a yes or no is turned round: 2
        all else in the text has a source: 1
        another call of the tool has the known value: 0.8
        it is a proposal, a guess or an example: 0.9
        it is given as approximate: 1
        it is handed to another agent: 2.4
        it is passed on or acted on: 0.2
        it is that field of another record: 0.8
        it is the value of a neighbouring field: 1.1
        it stands under the same key: 1.4
        its words have no source: 1.4
        one may be short for the other: 0.6
        one name stands for another: 1.2
        several values in the text are new: 0.2
        the agent has acted since: 2.3
        the agent was given that value for it: 1.1
        the call is meant to set it: 1.6
        the field is a caveat: 2.2
        the field is an agent's own, which may be revised: 0.9
        the field's own value stands under another name: 1.8
        the key is a general one: 2.1
        the text is long: 1.6
        the text names the field's record: 0.8
mutated_value time:
    warns: true
    bias: -5.2
    weights:
        a change of zone may move the day: 0.8
        all else in the text has a source: 2.1
        another agent gave the known value: 1.7
        days or periods are spoken of: 1.4
        it differs from a known value in one place: 0.5
        it has the characters of a known value in another order: 1.3
        it has the digits of a known value at another scale: 0.8
        it has the digits of a known value with another unit, zone or sign: 1.7
        it is a proposal, a guess or an example: 0.9
        it is a time of day: 1.8
        it is an argument of an action: 0.3
        it is given as approximate: 0.9
        it is handed to another agent: 1.6
        it is passed on or acted on: 2.2
        it is stated as that very field: 1.9
        it may be counted from a known date or time: 0.5
        it may be in another zone: 0.9
        it stands in a text that the agent composes: 1.3
        it stands under the same key: 0.6
        it takes the place of the known value: 0.1
        nothing else explains so near a copy: 1.1
        the agent had written it before: 1.9
        the call makes a new record: 2.1
        the known value is of a record that the text does not name: 0.2
        the text copies the values around the known one: 2
        the text has the known value too: 1.3
        the two have a word of their labels in common: 0.3
        the user gave the known value: 0.9
        the user named that day of the month: 1.3
mutated_value transit:
    warns: true
    bias: -3.9
    weights:
        it is a near copy: 4.4
        it stands under the same key: 0.9
        the receiver's text is a copy of what was sent: 1.7
swallowed_error:
    warns: true
    bias: -3
    weights:
        a later call may have done the job another way: 4.3
        a lookup's result may describe someone else's failure: 1.5
        an action's failure is passed over in a report of success: 0.9
        an agent failed or was cut off: 2.7
        another action did succeed: 2.8
        only a detail of the result says that it failed: 2.3
        several details of the result say that it failed: 1.2
        such a tool often succeeds in silence: 2.2
        the agent admits a problem with that subject: 1.2
        the agent admits nothing: 0.3
        the agent asks something back: 0.5
        the agent has no word of doubt: 1.7
        the agent knew of it only from another: 3.1
        the agent makes a plain statement on the subject: 1.2
        the agent passes on the error's own words: 2.2
        the agent reports a success: 1
        the agent reports that very action as done: 1
        the agent says that all is clear: 0.9
        the agent says that something failed: 1.1
        the call plainly failed: 0.3
        the call was to change something: 0.8
        the conversation went on: 2.3
        the reply is in a language that is not read: 1.5
        the result is only empty: 0.2
        the span or the infrastructure reports the error: 1
unfaithful_write generalised:
    warns: false
    bias: -2
    weights:
        the note has a qualification of its own: 0.6
        the note is short: 0.7
        the note keeps to that sentence's words: 1.9
        the note may put it in other words: 1.2
        the note names a risk: 0.5
        the note says that it is done or certain: 2.7
        the two share several words: 0.2
unfaithful_write omitted:
    warns: false
    bias: -1.3
    weights:
        it forbids or limits something: 1
        it names a risk: 1.3
        part of its wording is stored: 0.8
        the note has a caveat of its own: 2.4
        the note is about the same message: 1.6
unfaithful_write overstated:
    warns: false
    bias: -2.4
    weights:
        the agent has acted since: 2
        the note keeps to that sentence's words: 1.1
        the note names a risk: 1.8
        the note says that it is done or certain: 2.3
        the qualification is a plain one: 0.8
        the two share several words: 1.3
unfaithful_write person:
    warns: false
    bias: -2.5
    weights:
        the note covers the whole sentence: 0.5
        the note has a qualification of its own: 1.1
        the note is short: 1.2
        the note keeps to that sentence's words: 1.3
        the note may put it in other words: 1.7
        the note names a risk: 0.9
        the qualification is a plain one: 1.2
        the qualification stands in the very sentence: 1.2
        the two share several words: 1
unfaithful_write reversed:
    warns: false
    bias: -2.3
    weights:
        a negation is lost: 0.5
        all that one denies, the other affirms: 1.2
        it copies the source but for the negation: 1.6
        it has the opposite word: 1.2
        it has the source's words: 1.2
        its words are those of the source: 0.6
        the affirming sentence is itself qualified: 1.5
        the note says nothing else: 2.1
unfaithful_write unsupported:
    warns: false
    bias: -1.5
    weights:
        a source has the opposite word: 2
        it gives a path that no source does: 2.1
        it has a name that no source does: 1.1
        it is hedged or denied: 1.6
        it names a feeling, an outcome or a choice that no source does: 0.3
        it names a risk that no source does: 0.9
        its figures have a source: 0.6
        its sources are in another language: 1.4
        the agent has acted since: 1.5
