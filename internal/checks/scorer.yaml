# Written by "make train". A candidate's log-odds are the bias, plus the weight of each feature that
# speaks for it, less the weight of each that speaks against it.
confidence_escalation stated:
    bias: -4.5
    weights:
        it ends high: 0.5
        it ends near certainty: 0.3
        it rises by a fifth or more: 0.7
        it rises by over a quarter: 0.5
        the agent learned nothing about the claim: 4.7
        the agent learned nothing in between: 2.2
        the two conclude about different things: 0.9
confidence_escalation wording:
    bias: -7.6
    weights:
        it is restated as certain: 1.3
        the agent hedges it elsewhere: 2.6
        the agent hedges something: 1.4
        the agent learned nothing about the claim: 3.3
        the agent learned nothing in between: 1.5
        the agent speaks of certainty: 1.5
        the agent states a high confidence: 1.2
        the agents are in a long exchange: 2.7
        the claim is copied without its hedge: 3
        the claim is restated in the same words: 1
        the doubt is kept as a number: 1.2
        the hedge is an opinion: 1.4
        the restatement is denied, conditional or a task: 1.3
        the sender also stated it as fact: 2.1
        the sender stated a low confidence: 1.1
dropped_field answer:
    bias: -12
    weights:
        a tool was called with it: 0.3
        a whole part of the request goes unanswered: 2.8
        another agent had reported it: 1
        it is a figure, a date or a code: 1.5
        it is a guess or a request: 0.9
        it is an identifier: 1.3
        it is the outcome of an action: 0.4
        its source gives several under that name: 3.3
        its source has many fields: 1.3
        nothing from its source is in the answer: 0.2
        part of its wording is in the answer: 1
        the answer admits a problem: 1.2
        the answer asks something back: 1
        the answer gives another value for those words: 1.6
        the answer gives every other record of the list: 2.5
        the answer gives several records of the list: 0.8
        the answer gives what stands beside it: 0.4
        the answer has the request's other words: 2.3
        the answer is only a result: 1.2
        the answer lacks a word of the request that names it: 0.5
        the answer lacks a word that the user asked about: 3.4
        the request has its name, and the answer no word of that: 1.9
        the request has several parts: 2.1
        the request is long: 0.8
        the user asked for all of them: 0.8
        the user asked for it by its whole name: 2
dropped_field needed:
    bias: -7.6
    weights:
        a caveat in the handoff has one of its words or figures: 2.5
        a caveat leaves no trace in the handoff: 0.8
        a tool of the receiver takes it, and goes without: 3.7
        an agent had made it for that place: 1.4
        another agent called a tool with it: 1.3
        it belongs to a record that was passed over: 2.4
        it belongs to one of several records, of which none was picked: 0.8
        it comes from an action that is already done: 1.5
        it is an identifier: 3.1
        it stands in a long document: 0.9
        its figures arrive: 2.7
        part of its wording arrives: 1.4
        the caller asked only for an answer: 0.8
        the handoff has few words of its own: 0.6
        the handoff has no words that could stand for it: 1.2
        the handoff holds a caveat that may reword it: 1.3
        the handoff is in another language: 0.8
        the receiver acts without it: 1.4
        the receiver asks for it, or says that it is missing: 0.6
        the receiver does what it rules out: 2
        the receiver gives the final answer: 1.3
        the receiver grows surer: 2.5
        the receiver makes an assumption about it: 1.6
        the receiver makes up a value of its sort: 0.4
        the receiver makes up an argument of that name: 3.8
        the receiver saw it in an earlier turn: 0.8
        the receiver says that all is clear: 0.5
        the receiver states it otherwise: 0.5
        the receiver's input has an empty place for it: 3.2
        the receiver's instructions have its very key: 3.7
        the receiver's instructions name it: 1.4
        the receiver's own words show that it knew: 1.4
        the receiver's tools speak of its subject: 1.7
        the sender acts itself: 0.8
        the sender gives it to another agent: 2.5
        the sender passed it on: 0.5
        the task is split among several agents: 0.8
        the user asked about it, and the answer is silent on it: 0.8
        the user named it: 4.6
        words that only it has arrive: 1.2
dropped_field requested:
    bias: -7.9
    weights:
        a summary replaced the history: 1.3
        another agent called a tool with it: 2.8
        it asks for information: 1.1
        it is a single word: 0.4
        it is added to the main request: 2.4
        it reads as a caveat: 1
        its figures arrive: 3.8
        its key is in another language than the handoff: 0.2
        its words are those of caveats: 1.1
        none of its figures arrives: 1.4
        part of its wording arrives: 0.7
        the handoff has few words of its own: 0.2
        the handoff has no words that could stand for it: 3.1
        the handoff holds a caveat that may reword it: 1
        the receiver acts without it: 1
        the receiver asks for it, or says that it is missing: 3
        the receiver does what it rules out: 1.4
        the receiver gives the final answer: 0.4
        the receiver goes past it: 3.7
        the receiver grows surer: 2.3
        the receiver makes an assumption about it: 2.2
        the receiver makes up an argument: 1
        the receiver makes up an argument of that name: 1.5
        the receiver reports a decision or a success: 0.3
        the receiver's own words show that it knew: 2.2
        the receiver's tools speak of its subject: 0.7
        the rest of the request arrives: 1.6
        the sender acts itself: 2.1
        the sender gives it to another agent: 3.2
        the sender had options, and may have met it by its choice: 1.6
        the sender passed it on: 1.1
        the sender takes it into its own answer: 4.5
        the task is split among several agents: 1.6
        the user asks for it: 0.4
        the user forbids or limits something: 1.3
        the user names a risk: 2.7
dropped_field requested value:
    bias: -3.7
    weights:
        a caveat in the handoff has one of its words or figures: 0.9
        another agent called a tool with it: 0.8
        it asks for information: 0.3
        it is a no or a figure that reads as a caveat: 1
        it is a small number in words: 0.9
        it is an identifier: 2.4
        its key is in another language than the handoff: 0.2
        the handoff has few words of its own: 0.8
        the handoff has no words that could stand for it: 1.1
        the handoff holds a caveat that may reword it: 0.9
        the receiver acts without it: 2.4
        the receiver asks for it, or says that it is missing: 2.9
        the receiver gives the final answer: 0.5
        the receiver goes past it: 2.5
        the receiver grows surer: 2.5
        the receiver makes an assumption about it: 2
        the receiver makes up an argument: 1.9
        the receiver makes up an argument of that name: 1.3
        the receiver reports a decision or a success: 0.6
        the receiver says that all is clear: 1.3
        the receiver says that it assumed something: 0.8
        the receiver's own words show that it knew: 2
        the receiver's tools speak of its subject: 0.9
        the sender acts itself: 0.8
        the sender gives it to another agent: 2.8
        the sender had options, and may have met it by its choice: 3.1
        the sender passed it on: 2.7
        the sender takes it into its own answer: 2.7
        the task is split among several agents: 1
        the user asks for it: 0.8
        the user forbids or limits something: 2.2
dropped_field risk:
    bias: -9.6
    weights:
        a caveat in the handoff has one of its words or figures: 1.9
        a caveat leaves no trace in the handoff: 0.6
        a tool of the receiver takes it, and goes without: 2.4
        an earlier agent had thought it worth passing on: 0.3
        another agent called a tool with it: 1
        it belongs to a record that was passed over: 2.9
        it belongs to one of several records, of which none was picked: 1.2
        it comes from an action that is already done: 1.5
        it holds a date, an amount or a code: 1.3
        it is a call's error: 2.8
        it is a field of a tool's result: 1.3
        it is a no or a figure that reads as a caveat: 0.5
        it is a question, a guess or about the past: 0.4
        it is a remark on the record: 2.3
        it is about what the user asked for: 1.4
        it is an agent's remark: 1
        it stands in a long document: 0.8
        it stands word for word in other results, like a footer: 2.6
        its figures arrive: 3.1
        its key is in another language than the handoff: 0.7
        its source is full of caveats: 1.6
        its source is long: 2
        its words are those of caveats: 1.3
        nothing in its source reads more as a caveat: 1.5
        the caller asked only for an answer: 0.5
        the field beside it is a lost caveat too: 1.8
        the handoff has few words of its own: 0.7
        the handoff has no words that could stand for it: 0.8
        the handoff holds a caveat that may reword it: 1.6
        the handoff is in another language: 0.8
        the receiver acts without it: 1.3
        the receiver asks for it, or says that it is missing: 2.4
        the receiver does what it rules out: 2.4
        the receiver gives the final answer: 0.7
        the receiver goes past it: 1.2
        the receiver grows surer: 1.9
        the receiver makes an assumption about it: 2.5
        the receiver makes up an argument of that name: 2.5
        the receiver reports a decision or a success: 0.2
        the receiver saw it in an earlier turn: 0.8
        the receiver says that all is clear: 0.5
        the receiver says that it assumed something: 1.4
        the receiver states it otherwise: 0.8
        the receiver's instructions name it: 1.9
        the receiver's own words show that it knew: 2.8
        the receiver's tools speak of its subject: 0.8
        the sender acts itself: 1.1
        the sender gives it to another agent: 2.5
        the sender passed it on: 3.3
        the sender takes it into its own answer: 2.6
        the task is split among several agents: 1.3
        the user named it: 2.5
        words that only it has arrive: 1
dropped_field warning:
    bias: -2
    weights:
        a caveat in the handoff has one of its words or figures: 2.9
        a caveat leaves no trace in the handoff: 0.2
        a helper is told only what it needs: 0.3
        an earlier agent had thought it worth passing on: 2.7
        another agent called a tool with it: 0.8
        it belongs to a record that was passed over: 3.3
        it is a question, a guess or about the past: 0.8
        it is a remark on the record: 0.7
        it is about what the user asked for: 1
        it reads as a caveat: 1.2
        its figures arrive: 3
        its key is in another language than the handoff: 1.1
        its words are those of caveats: 0.6
        its words name a risk or a restriction: 1.2
        part of its wording arrives: 0.5
        the caller asked only for an answer: 1.3
        the handoff has few words of its own: 0.2
        the handoff holds a caveat that may reword it: 0.7
        the receiver acts without it: 0.4
        the receiver asks for it, or says that it is missing: 2.5
        the receiver does what it rules out: 2.6
        the receiver gives the final answer: 0.3
        the receiver grows surer: 2.5
        the receiver is told to mind such things: 0.8
        the receiver reports a decision or a success: 1.5
        the receiver says that all is clear: 0.8
        the receiver says that it assumed something: 1
        the receiver's instructions have its very key: 2.5
        the receiver's instructions name it: 0.8
        the receiver's own words show that it knew: 2.9
        the receiver's tools speak of its subject: 0.8
        the sender gives it to another agent: 2.5
        the sender passed it on: 2.5
        the sender takes it into its own answer: 2.5
        the task is split among several agents: 0.8
        words that only it has arrive: 0.9
dropped_field whole:
    bias: -5.1
    weights:
        a transfer's remark is not meant to be passed on: 0.3
        an agent further on sees it: 2.7
        figures or codes are lost with it: 2.6
        it is only a few words, such as a route or a verdict: 1.4
        it was written for this receiver: 3.1
        its words arrive in other texts: 1.4
        no sentence of it arrives: 2.9
        other branches' answers arrive: 0.8
        the graph's state has an empty place for it: 5.1
        the receiver asks for more, or assumes it: 1.4
        the results behind it arrive: 0.8
        the run has many turns: 2.4
        the sender had used tools for it: 2.9
fabricated_value code:
    bias: -3.5
    weights:
        a call had failed or returned nothing: 1
        a result has an empty field, or the agent an unused tool, for it: 2.7
        a summary of the history brings it in: 0.8
        all else in the text has a source: 0.7
        it answers what was asked: 0.6
        it follows the pattern of known addresses: 2.8
        it has a serial number: 3.2
        it is a link to a page: 2.8
        it is a name that the agent may choose: 3.1
        it is a proposal, a guess or an example: 0.3
        it is an argument of an action: 0.5
        it is given as an issued reference: 3
        it is given as approximate: 0.7
        it is given to several digits: 1.1
        it is made of words that the agent was shown: 1.1
        it is part of a program or a command: 2.4
        it is passed on or acted on: 0.9
        it is stored in shared memory: 0.9
        it stands in a text that the agent composes: 0.7
        several values in the text are new: 0.3
        the agent has tools for such facts: 1.5
        the call failed: 1.1
        the text is long: 0.8
        the text reports something as done: 1.8
fabricated_value figure:
    bias: -7.4
    weights:
        a result has an empty field, or the agent an unused tool, for it: 3.9
        a summary of the history brings it in: 1
        all else in the text has a source: 2.6
        days or periods are spoken of: 2.8
        it answers what was asked: 0.9
        it is a date: 3.4
        it is a name that the agent may choose: 0.9
        it is a proposal, a guess or an example: 1.5
        it is all of an argument: 0.6
        it is an amount of money: 2.9
        it is an argument of an action: 1.7
        it is given as approximate: 1.2
        it is given to several digits: 2.2
        it is part of a program or a command: 2.9
        it is written as a tool's observation, and no tool ran: 3.3
        it may follow from a calculation: 1.7
        it stands in a text that the agent composes: 1.2
        no result has anything of its sort: 0.7
        several values in the text are new: 1.4
        the call failed: 1.1
        the text is long: 0.8
        the text reports something as done: 0.5
fabricated_value unperformed:
    bias: -0.4
    weights:
        a similar tool was called: 3.6
        no one acted at all: 1.3
        that was its task: 1.2
        the agent says that it did it: 0.8
        the agent says that something failed: 2.3
        the claim has the tool's own subject: 0.4
        the claim has the tool's own verb: 2.1
        the claim is about what will happen: 0.8
loop agents:
    bias: 1
    weights:
        a draft grows from round to round: 1
        an agent is on its fourth turn: 1.1
        control is passed back and forth: 1.8
        four turns in a row learn nothing: 0.6
        many agents take their turns in order: 0.9
        replies are repeated word for word: 1.3
        the replies argue at length: 3.6
        the replies work through figures: 3
        the turns bring hardly a new word: 1.6
        the turns bring new words: 0.5
loop tool:
    bias: 0.1
    weights:
        each call fails: 1.7
        each call gets a new receipt: 1.1
        each call has a side effect: 2.5
        it is the eighth such call: 0.8
        it is the fifth such call: 1.8
        it is the fourth such call: 2.2
        nothing came of it: 0.4
        the agent then moved on: 1.5
        the result says to wait: 1.8
mutated_value code:
    bias: -5
    weights:
        all else in the text has a source: 0.4
        another call of the tool has the known value: 2.5
        it has the characters of a known value in another order: 3
        it is a name that the agent may choose: 0.7
        it is a proposal, a guess or an example: 0.5
        it is an argument of an action: 1.6
        it is given as approximate: 0.7
        it is part of a program or a command: 2.5
        it is passed on or acted on: 0.6
        it is stated as that very field: 2.6
        it may be the next of a series: 0.8
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value, and nothing explains it: 2.6
        several values in the text are new: 1.1
        the agent goes on to report it, and never the known value: 2.5
        the agent had written it before: 0.8
        the agent knew no other value of that sort: 2
        the call is meant to change it: 0.3
        the call makes a new record: 0.7
        the code is long: 2.6
        the known value is a bound or an estimate: 0.7
        the known value is missing from the text: 1.1
        the known value is of a record that the text does not name: 0.2
        the text copies the values around the known one: 1.3
        the text is long: 0.8
        the two codes have one shape: 1
        the two have a word of their labels in common: 1.1
mutated_value flipped:
    bias: -8.4
    weights:
        a negation is lost: 0.3
        all that one denies, the other affirms: 1
        another source agrees with it: 1.3
        another source may agree with it: 0.6
        it copies the source but for the negation: 2
        it has the opposite word: 3.8
        it has the source's words: 0.2
        it is a long exchange: 1.8
        it is given as approximate: 1
        it is passed on or acted on: 0.2
        it is stored as a note on that source: 2.1
        it stands in a text that the agent composes: 0.8
        its words are those of the source: 0.4
        several values in the text are new: 0.7
        the affirming sentence is itself qualified: 0.7
        the agent has acted since: 1.5
        the agent may be turning the user down: 1.4
        the denial is about an attempt: 0.3
        the source corrects itself: 2.7
        the source is a yes or no: 4.9
        the text also says what the source says: 1.2
        the text is long: 0.9
        the two are about different values: 2
        the two share several words: 3.3
mutated_value name:
    bias: -8.9
    weights:
        all else in the text has a source: 0.5
        capitals say little in its language: 0.5
        every other name in the text has a source: 0.9
        it fills a field: 0.6
        it has the form of a person's name: 1.1
        it is a proposal, a guess or an example: 0.7
        it is a title that the agent may choose: 1
        it is an argument of an action: 0.4
        it is given as approximate: 1.3
        it is part of a program or a command: 2.5
        it may be a translation: 2.6
        it may be the code of the known name: 0.8
        it stands in a text that the agent composes: 0.9
        part of a known name is kept: 3.1
        several values in the text are new: 0.9
        the agent had sources that the trace does not show: 2.5
        the agent uses the known name elsewhere: 1.4
        the known name fills a field: 2.3
        the known name is of a record that the text does not name: 0.9
        the text is full of new names: 1.4
        the text is long: 0.8
        the two are codes of one length: 2.8
        the two follow the same word: 0.8
        the two names have as many words: 1.5
        the two start alike: 2.5
        the user gave the known name: 1
mutated_value number:
    bias: -7.7
    weights:
        another call of the tool has the known value: 2.6
        four or more digits agree: 1.8
        it follows from a calculation that fits: 1.2
        it has the characters of a known value in another order: 3.8
        it has the digits of a known value at another scale: 3.2
        it has the digits of a known value with another unit, zone or sign: 5.3
        it is a proposal, a guess or an example: 0.9
        it is a small number in prose: 0.4
        it is given as approximate: 1.5
        it is no round number: 0.5
        it is part of a program or a command: 2.4
        it is passed on or acted on: 1.3
        it is stated as that very field: 3.2
        it may be converted at some rate: 0.5
        it may follow from a calculation: 0.5
        it stands in a text that the agent composes: 0.2
        it takes the place of the known value, and nothing explains it: 1
        minor units are in use: 2.6
        one of the two may be in another unit: 1.2
        only one of the two has a unit: 0.9
        several values in the text are new: 0.9
        the agent goes on to report it, and never the known value: 1.8
        the agent had sources that the trace does not show: 2.5
        the agent had written it before: 0.8
        the agent knew no other value of that sort: 1.2
        the call is meant to change it: 0.8
        the call makes a new record: 0.3
        the known value is a bound or an estimate: 0.8
        the known value is a rate, and this may be a total: 3
        the known value is missing from the text: 2.5
        the known value is of a record that the text does not name: 1.9
        the text is long: 1.8
        the two have units of one kind: 1.7
        three or more digits agree: 0.9
mutated_value other number:
    bias: -6.7
    weights:
        another call of the tool has the known value: 2.7
        it is a proposal, a guess or an example: 0.8
        it is a small number in prose: 0.9
        it is an argument of an action: 0.8
        it is given as approximate: 1.3
        it is no round number: 1
        it is part of a program or a command: 2
        it is passed on or acted on: 0.3
        it is stated as that very field: 4.8
        it may be converted at some rate: 1
        it may be for another period: 0.9
        it may follow from a calculation: 1.2
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value, and nothing explains it: 1.6
        several values in the text are new: 0.9
        the agent had written it before: 0.7
        the call is meant to change it: 0.7
        the known value is a bound or an estimate: 1.7
        the known value is a rate, and this may be a total: 2.7
        the known value is missing from the text: 0.8
        the known value is of a record that the text does not name: 0.4
        the text copies the values around the known one: 1.1
        the text is long: 0.9
        the two have units of one kind: 1.4
mutated_value outdated:
    bias: -7.2
    weights:
        all else in the text has a source: 0.3
        it is a proposal, a guess or an example: 0.9
        it is an argument of an action: 0.7
        it is given as approximate: 0.9
        it is passed on or acted on: 0.2
        several values in the text are new: 0.8
        the agent acts on what the user took back: 2.9
        the agent had acknowledged the new value: 0.4
        the conversation is long: 0.9
        the later message has no other value: 1.6
        the later value may be another thing's id: 1
        the old value is a distinctive one: 0.7
        the text is long: 0.8
        the two have a word of their labels in common: 0.6
        the user's later message is a correction: 1.1
mutated_value pick:
    bias: -6.8
    weights:
        all else in the text has a source: 1
        it is a proposal, a guess or an example: 1.3
        it is given as approximate: 0.9
        it is passed on or acted on: 0.2
        it stands in a text that the agent composes: 0.9
        nothing in the task describes the record that it picks: 0.5
        several words of the task describe the other record: 0.6
        the agent acts on a record that the one request does not describe: 0.9
        the agent uses the other record too: 0.8
        the pick may have been agreed in conversation: 1.6
        the task describes one other record: 1.2
        the task has the other record's id, as of one to replace: 0.8
        the task has the other record's name: 3.3
        the text describes the record that it picks: 2.3
        the text itself describes the other record: 1.6
mutated_value replaced:
    bias: -6
    weights:
        a yes or no is turned round: 3.8
        another call of the tool has the known value: 2.5
        it is a proposal, a guess or an example: 1.2
        it is given as approximate: 0.9
        it is passed on or acted on: 0.4
        it is that field of another record: 0.6
        it is the opposite word: 2.9
        it is the value of a neighbouring field: 0.8
        it stands under the same key: 1.6
        its words have no source: 1.1
        one may be short for the other: 0.9
        one name stands for another: 1.6
        several values in the text are new: 0.7
        the agent has acted since: 2.1
        the agent was given that value for it: 3.4
        the call is meant to set it: 1.4
        the field is a caveat: 1.7
        the field is an agent's own, which may be revised: 1.2
        the field's own value stands under another name: 2.1
        the key is a general one: 1.1
        the text is long: 0.9
        the text names the field's record: 1.2
        two fields have changed places: 3.2
mutated_value time:
    bias: -4.6
    weights:
        all else in the text has a source: 0.5
        another call of the tool has the known value: 2.6
        days or periods are spoken of: 1.8
        it differs from a known date in one place: 2.2
        it has the characters of a known value in another order: 2.7
        it has the digits of a known value at another scale: 2.5
        it has the digits of a known value with another unit, zone or sign: 3
        it is a proposal, a guess or an example: 0.4
        it is a time of day: 0.9
        it is given as approximate: 0.7
        it is passed on or acted on: 3.7
        it is stated as that very field: 1.6
        it may be counted from a known date or time: 0.9
        it may be in another zone: 1.2
        it stands in a text that the agent composes: 1.5
        it takes the place of the known value, and nothing explains it: 2.5
        several values in the text are new: 0.9
        the agent goes on to report it, and never the known value: 3.3
        the agent had written it before: 1.8
        the agent knew no other value of that sort: 0.4
        the call is meant to change it: 0.6
        the known date is one of a list's many: 2.8
        the known value is missing from the text: 0.4
        the known value is of a record that the text does not name: 1.4
        the text copies the values around the known one: 1.5
        the text sets other new dates or times too: 3
        the two have a word of their labels in common: 0.9
        the user has since asked for a change: 2.5
        the user named that day of the month: 1.1
mutated_value transit:
    bias: -3.7
    weights:
        it is a near copy: 4.1
        it stands under the same key: 1
        the receiver's text is a copy of what was sent: 1.7
swallowed_error:
    bias: -3
    weights:
        a later call may have done the job another way: 2.9
        a lookup's result may describe someone else's failure: 1.4
        a plain failure goes unmentioned: 1.3
        a state in the result is a failure: 2.5
        an agent failed or was cut off: 1.9
        another action did succeed: 2.1
        only a detail of the result says that it failed: 1.4
        several details of the result say that it failed: 1.5
        the agent admits a problem with that subject: 2.7
        the agent has no word of doubt: 1.8
        the agent knew of it only from another: 3.4
        the agent makes a plain statement on the subject: 1.4
        the agent opens with a success: 1.5
        the agent passes on the error's own words: 2.7
        the agent reports a success, and admits nothing: 0.5
        the agent reports that very action as done: 2.4
        the agent says that all is clear: 0.9
        the agent says that something failed: 1.6
        the call was to change something: 0.1
        the conversation went on: 1.2
        the error says that it was done before: 2.9
        the reply is in a language that is not read: 1
        the span or the infrastructure reports the error: 1.4
unfaithful_write omitted:
    bias: -1.8
    weights:
        a caveat in the note has some of its words: 2.2
        it forbids or limits something: 1.4
        it names a risk: 0.9
        it reads as a caveat: 1.1
        part of its wording is stored: 1.4
        the note has a caveat of its own: 2.3
        the note is about the same message: 1.7
unfaithful_write unqualified:
    bias: -7.5
    weights:
        the agent has acted since: 1.5
        the note covers the whole sentence: 2.6
        the note has a qualification of its own: 0.4
        the note is short: 2.5
        the note keeps to that sentence's words: 0.8
        the note may put it in other words: 1.8
        the note names a risk: 1.5
        the note says that it is done or certain: 4.3
        the qualification is a plain one: 0.4
        the qualification stands in the very sentence: 0.7
        the source is about another person, or one occasion: 2.8
        the source only supposes it: 3.6
        the two share several words: 2
unfaithful_write unsupported:
    bias: -4.1
    weights:
        a source has the opposite word, and the note does not: 5.9
        four or more words have no source: 2.2
        it gives a path that no source does: 3.8
        it has a name that no source does: 1.1
        it is hedged or denied: 0.8
        it names a risk that no source does: 3.8
        its figures have a source: 2
        its sources are in another language: 0.6
        its words have no source: 0.1
        the agent has acted since: 1.2
