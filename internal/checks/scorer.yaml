# Written by "make train". A candidate's log-odds are the bias, plus the weight of each feature that
# speaks for it, less the weight of each that speaks against it. The bias has been
# lowered by the caution, until nine in ten warnings were right on runs that the fit had not seen.
confidence_escalation stated:
    bias: -3.3
    weights:
        it ends high: 0.9
        it ends near certainty: 0.3
        it rises by a fifth or more: 0.7
        it rises by over a quarter: 1.3
        the agent learned nothing about the claim: 2.7
        the agent learned nothing in between: 0.9
        the agent learned nothing on the subject: 1.3
        the agent looked into nothing after it: 2.6
        the agent's work was to look into the subject: 0.6
confidence_escalation wording:
    bias: -6.9
    weights:
        it is restated as certain: 0.4
        the agent hedges it elsewhere: 2.4
        the agent hedges something: 1.9
        the agent insists that it is sure: 4.8
        the agent learned nothing about the claim: 1.1
        the agent learned nothing in between: 0.4
        the agent learned nothing on the subject: 0.3
        the agent looked into nothing after it: 2.3
        the agent states a high confidence: 0.7
        the agent's work was to look into the subject: 0.9
        the agents are in a long exchange: 3.2
        the claim is copied without its hedge: 1.9
        the claim is restated in the same words: 2.6
        the doubt is kept as a number: 1.1
        the hedge is an opinion: 1.1
        the restatement is denied, conditional or a task: 2.5
        the sender was sure of its conclusion: 3
dropped_field answer:
    bias: -11.3
    weights:
        a tool was called with it: 1.7
        a whole part of the request goes unanswered: 2.3
        it is a figure, a date or a code: 2.3
        it is a guess or a request: 0.9
        it is the outcome of an action: 1.4
        its source gives several under that name: 2.6
        its source has many fields: 1
        nothing from its source is in the answer: 0.7
        part of its wording is in the answer: 1
        the answer admits a problem: 1.3
        the answer asks something back: 1.3
        the answer gives another value for those words: 2.5
        the answer gives every other record of the list: 2.5
        the answer gives several records of the list: 0.8
        the answer gives what stands beside it: 0.8
        the answer has the request's other words: 1.3
        the answer is only a result: 0.4
        the answer lacks a word of the request that goes with it: 0.3
        the answer lacks a word of the request that names it: 1.6
        the answer lacks a word that the user asked about: 1.5
        the request has its name, and the answer no word of that: 2
        the request has several parts: 1.7
        the request is long: 0.8
        the user asked for all of them: 0.8
        the user asked for it by its whole name: 1.8
dropped_field needed:
    bias: -7.9
    weights:
        a caveat in the handoff has one of its words or figures: 2.5
        a caveat leaves no trace in the handoff: 0.7
        a tool of the receiver takes it, and goes without: 4.1
        an agent had made it for that place: 1.5
        another agent called a tool with it: 1.2
        it belongs to a record that was passed over: 2.3
        it belongs to one of several records, of which none was picked: 0.7
        it comes from an action that is already done: 1.2
        it is about what the user asked for: 0.3
        it is an identifier: 2.5
        it is the code of something that the user named: 2.2
        it stands in a long document: 0.9
        its figures arrive: 2.6
        part of its wording arrives: 1.2
        the caller asked only for an answer: 0.8
        the handoff has few words of its own: 1
        the handoff has no words that could stand for it: 1.2
        the handoff holds a caveat that may reword it: 2
        the handoff is in another language: 0.8
        the receiver acts on its record: 0.2
        the receiver acts without it: 0.7
        the receiver asks for it, or says that it is missing: 1.3
        the receiver does what it rules out: 2.1
        the receiver gives the final answer: 1.1
        the receiver grows surer: 2.2
        the receiver is told to mind such things: 0.3
        the receiver makes an assumption about it: 1.8
        the receiver makes up a value of its sort: 0.9
        the receiver makes up an argument of that name: 2.6
        the receiver makes up an identifier in its place: 2.3
        the receiver only looks things up: 0.8
        the receiver saw it in an earlier turn: 0.8
        the receiver's input has an empty place for it: 3.2
        the receiver's instructions have its very key: 3.4
        the receiver's instructions name it: 2.3
        the receiver's own words show that it knew: 2
        the receiver's tools speak of its subject: 0.9
        the sender acts itself: 0.9
        the sender gives it to another agent: 2.5
        the sender has acted, knowing it: 1
        the sender passed it on: 0.2
        the sender takes it into its own answer: 2.5
        the task is split among several agents: 0.7
        the user asked about it, and the answer is silent on it: 0.7
        the user named it: 4
        words that only it has arrive: 1
dropped_field requested:
    bias: -10.9
    caution: 4.5
    weights:
        a caveat in the handoff has one of its words or figures: 1.1
        a result offers it, and the receiver takes something else: 1.9
        a summary replaced the history: 0.9
        another agent called a tool with it: 1
        it asks for information: 0.1
        it is a single word: 0.4
        it is added to the main request: 1.3
        it reads as a caveat: 0.7
        its figures arrive: 3.3
        its key is in another language than the handoff: 0.6
        its words are those of caveats: 0.4
        none of its figures arrives: 3
        part of its wording arrives: 1.6
        the handoff has few words of its own: 0.7
        the handoff has no words that could stand for it: 2.4
        the handoff holds a caveat that may reword it: 1.2
        the receiver acts without it: 1.1
        the receiver asks for it, or says that it is missing: 2.5
        the receiver does what it rules out: 2.7
        the receiver gives the final answer: 0.7
        the receiver goes past it: 3.4
        the receiver grows surer: 2
        the receiver makes an assumption about it: 2.5
        the receiver makes up an argument of that name: 1.4
        the receiver only looks things up: 0.2
        the receiver reports a decision or a success: 0.6
        the receiver states it otherwise: 0.5
        the receiver's instructions give a default for it: 1.9
        the receiver's own words show that it knew: 2.6
        the receiver's tools speak of its subject: 1.3
        the rest of its sentence is passed on: 0.3
        the sender acts itself: 0.8
        the sender gives it to another agent: 2.3
        the sender had it only in another's words: 1.5
        the sender had options, and may have met it by its choice: 0.5
        the sender has acted, knowing it: 0.8
        the sender takes it into its own answer: 2.8
        the task is split among several agents: 1.1
        the user asks for it: 0.3
        the user forbids or limits something: 0.1
        the user names a risk: 1.6
        words that only it has arrive: 0.9
dropped_field requested value:
    bias: -4.5
    caution: 0.1
    weights:
        a caveat in the handoff has one of its words or figures: 1.8
        another agent called a tool with it: 1.6
        it asks for information: 0.4
        it is a no or a figure that reads as a caveat: 0.1
        it is a small number in words: 0.9
        it is an identifier: 0.8
        it is given as approximate: 1
        it is only told, and nothing is asked with it: 0.9
        its key is in another language than the handoff: 0.5
        the handoff has few words of its own: 1.3
        the handoff has no words that could stand for it: 1.5
        the handoff holds a caveat that may reword it: 1.5
        the receiver acts without it: 2.4
        the receiver gives the final answer: 1.5
        the receiver is told to mind such things: 0.5
        the receiver makes up a value of its sort: 0.5
        the receiver makes up an argument: 1.4
        the receiver only looks things up: 1
        the receiver reports a decision or a success: 0.1
        the receiver says that all is clear: 0.9
        the receiver says that it assumed something: 1.4
        the receiver's instructions give a default for it: 0.6
        the receiver's own words show that it knew: 2
        the receiver's tools speak of its subject: 0.2
        the rest of the request arrives: 1.1
        the sender gives it to another agent: 2.6
        the sender had it only in another's words: 2
        the sender has acted, knowing it: 1.1
        the sender passed it on: 1.1
        the sender takes it into its own answer: 2.6
        the task is split among several agents: 1.2
        the user asks for it: 1.2
        the user forbids or limits something: 1.7
        the user says that it must be so: 1
dropped_field requested value and missed:
    bias: -1.5
    weights:
        a caveat in the handoff has one of its words or figures: 1.7
        a caveat leaves no trace in the handoff: 0.8
        a helper is told only what it needs: 0.5
        another agent called a tool with it: 1.6
        it asks for information: 0.9
        it is a no or a figure that reads as a caveat: 0.8
        it is a small number in words: 0.8
        it is an amount with its unit: 1.1
        it is an identifier: 0.9
        it is only told, and nothing is asked with it: 0.5
        its key is in another language than the handoff: 0.8
        the handoff has few words of its own: 0.6
        the handoff has no words that could stand for it: 0.9
        the handoff holds a caveat that may reword it: 0.7
        the handoff is in another language: 0.6
        the receiver acts without it: 0.7
        the receiver asks for it, or says that it is missing: 1.4
        the receiver calls a tool that is named for what it rules out: 2.5
        the receiver does what it rules out: 2.5
        the receiver goes past it: 2.9
        the receiver grows surer: 2.5
        the receiver makes an assumption about it: 2.6
        the receiver makes up a value of its sort: 1
        the receiver makes up an argument: 0.7
        the receiver makes up an argument of that name: 1.9
        the receiver makes up an identifier in its place: 3.2
        the receiver only looks things up: 0.6
        the receiver says that all is clear: 0.5
        the receiver says that it assumed something: 0.9
        the receiver's action has another value for it: 2.7
        the receiver's instructions give a default for it: 0.9
        the receiver's own words show that it knew: 2.9
        the receiver's tools speak of its subject: 1
        the rest of the request arrives: 0.7
        the sender gives it to another agent: 2.5
        the sender had it only in another's words: 1.6
        the sender had options, and may have met it by its choice: 1.4
        the sender passed it on: 0.8
        the task is split among several agents: 0.8
        the user asks for it: 0.3
        the user forbids or limits something: 2.5
        the user says that it must be so: 0.8
dropped_field risk:
    bias: -9.6
    caution: 1.3
    weights:
        a caveat in the handoff has one of its words or figures: 2.4
        a caveat leaves no trace in the handoff: 1
        a helper is told only what it needs: 0.5
        an earlier agent had thought it worth passing on: 0.4
        another agent called a tool with it: 0.8
        another sentence of the same remark is passed on: 2.7
        it belongs to a record that was passed over: 2.9
        it belongs to one of several records, of which none was picked: 1.9
        it comes from an action that is already done: 1.6
        it holds a date, an amount or a code: 0.2
        it is a call's error: 2.6
        it is a field of a tool's result: 0.6
        it is a question, a guess or about the past: 0.2
        it is a remark on the record: 1.6
        it is about what the user asked for: 0.2
        it is an agent's remark: 1.2
        it is part of what the tools send with any result: 2.6
        it reads as a caveat: 0.3
        it sets the chosen record apart from the others: 1.7
        it stands in a long document: 0.8
        its figures arrive: 2.2
        its key is in another language than the handoff: 0.8
        its source is full of caveats: 1.4
        its source is long: 0.8
        its words are those of caveats: 1.8
        its words name a risk or a restriction: 1.9
        nothing in its source reads more as a caveat: 0.6
        part of its wording arrives: 1.3
        the caller asked only for an answer: 0.9
        the field beside it is a lost caveat too: 0.6
        the handoff has few words of its own: 0.9
        the handoff has no words that could stand for it: 1.6
        the handoff holds a caveat that may reword it: 1
        the handoff is in another language: 0.8
        the receiver acts on its record: 0.4
        the receiver acts without it: 0.6
        the receiver gives the final answer: 1.3
        the receiver is told to mind such things: 1
        the receiver makes up a value of its sort: 0.6
        the receiver only looks things up: 0.8
        the receiver saw it in an earlier turn: 0.8
        the receiver says that all is clear: 0.2
        the receiver says that it assumed something: 1.1
        the receiver states it otherwise: 0.8
        the receiver's instructions name it: 1.4
        the receiver's own words show that it knew: 2.7
        the receiver's tools speak of its subject: 1.2
        the sender acts itself: 1.1
        the sender gives it to another agent: 2.5
        the sender has acted, knowing it: 2.1
        the sender passed it on: 1.7
        the sender passed it on as a caveat: 2.5
        the sender passed on nearly all else in its record: 2.6
        the sender passed on nothing that stands with it: 2.7
        the sender takes it into its own answer: 2.7
        the task is split among several agents: 1
        words that only it has arrive: 1.5
dropped_field risk and missed:
    bias: -10.2
    caution: 0.9
    weights:
        a caveat in the handoff has one of its words or figures: 3.2
        a caveat leaves no trace in the handoff: 1.3
        a helper is told only what it needs: 0.5
        a tool of the receiver takes it, and goes without: 2.4
        an earlier agent had thought it worth passing on: 1.2
        another agent called a tool with it: 0.8
        another sentence of the same remark is passed on: 3.1
        it belongs to a record that was passed over: 2.5
        it belongs to one of several records, of which none was picked: 0.7
        it comes from an action that is already done: 0.8
        it holds a date, an amount or a code: 1.5
        it is a remark on the record: 1.4
        it is about what the user asked for: 0.4
        it is an agent's remark: 1.5
        it is part of what the tools send with any result: 2.5
        it reads as a caveat: 1
        it sets the chosen record apart from the others: 2.2
        it stands in a long document: 0.8
        its figures arrive: 2.8
        its key is in another language than the handoff: 0.8
        its source is full of caveats: 0.5
        its source is long: 0.8
        its words are those of caveats: 1.3
        its words name a risk or a restriction: 0.8
        nothing in its source reads more as a caveat: 0.7
        part of its wording arrives: 1.3
        the caller asked only for an answer: 1
        the field beside it is a lost caveat too: 0.3
        the handoff has few words of its own: 1
        the handoff has no words that could stand for it: 0.7
        the handoff holds a caveat that may reword it: 1.7
        the receiver acts on its record: 0.4
        the receiver acts without it: 0.5
        the receiver asks for it, or says that it is missing: 1.8
        the receiver calls a tool that is named for what it rules out: 2.4
        the receiver does what it rules out: 3.4
        the receiver gives the final answer: 0.8
        the receiver goes past it: 2.2
        the receiver grows surer: 1.3
        the receiver is told to mind such things: 0.1
        the receiver makes an assumption about it: 2.6
        the receiver makes up a value of its sort: 0.3
        the receiver makes up an argument: 0.9
        the receiver makes up an argument of that name: 2.7
        the receiver saw it in an earlier turn: 0.8
        the receiver says that it assumed something: 1
        the receiver's own words show that it knew: 2.5
        the receiver's tools speak of its subject: 0.7
        the sender gives it to another agent: 2.7
        the sender has acted, knowing it: 1
        the sender passed it on: 0.8
        the sender passed it on as a caveat: 2.5
        the sender passed on nearly all else in its record: 2.4
        the sender passed on nothing that stands with it: 2.4
        the sender passed on what stands beside it: 0.4
        the sender takes it into its own answer: 2.5
        the task is split among several agents: 0.9
        the user asked about it, and the answer is silent on it: 0.5
        the user named it: 2.5
        words that only it has arrive: 0.7
dropped_field rule:
    bias: -5.9
    caution: 1.3
    weights:
        a caveat in the handoff has one of its words or figures: 0.7
        a caveat leaves no trace in the handoff: 1.3
        a helper is told only what it needs: 0.6
        a name in it is gone: 1.4
        a result offers it, and the receiver takes something else: 2.7
        a summary replaced the history: 0.8
        all its words are gone: 0.9
        another agent called a tool with it: 1.1
        it asks for information: 0.7
        it is a single word: 0.3
        it is added to the main request: 0.4
        it is an order: 1.4
        its figures arrive: 3.1
        its words are those of caveats: 0.2
        none of its figures arrives: 0.8
        part of its wording arrives: 1.5
        several of its words are gone: 0.6
        the handoff has few words of its own: 0.4
        the handoff has no words that could stand for it: 1.4
        the handoff holds a caveat that may reword it: 0.7
        the handoff is in another language: 0.9
        the receiver acts without it: 0.4
        the receiver calls a tool that is named for what it rules out: 2.8
        the receiver does what it rules out: 1.4
        the receiver gives the final answer: 1.2
        the receiver goes past it: 2.7
        the receiver is told to mind such things: 0.9
        the receiver makes an assumption about it: 2.5
        the receiver makes up an argument: 1.2
        the receiver makes up an argument of that name: 2.3
        the receiver only looks things up: 0.6
        the receiver reports a decision or a success: 0.5
        the receiver says that it assumed something: 1.7
        the receiver's instructions give a default for it: 0.4
        the receiver's own words show that it knew: 2.4
        the receiver's tools speak of its subject: 0.1
        the rest of its sentence is passed on: 1.1
        the rest of the request arrives: 0.8
        the sender acts itself: 1.1
        the sender gives it to another agent: 2.4
        the sender had it only in another's words: 2.3
        the sender had options, and may have met it by its choice: 1.5
        the sender has acted, knowing it: 0.8
        the sender passed it on: 0.8
        the sender passed it on as a caveat: 2.5
        the sender takes it into its own answer: 3.1
        the user asks for it: 0.3
        the user forbids or limits something: 0.8
        the user says that it must be so: 1.7
        words that only it has arrive: 0.8
dropped_field warning:
    bias: -4.3
    caution: 0.5
    weights:
        a caveat in the handoff has one of its words or figures: 3.3
        a caveat leaves no trace in the handoff: 0.7
        a helper is told only what it needs: 0.4
        an earlier agent had thought it worth passing on: 2.3
        another agent called a tool with it: 0.8
        another sentence of the same remark is passed on: 3
        it comes from an action that is already done: 2.1
        it holds a date, an amount or a code: 0.7
        it is a field of a tool's result: 0.1
        it is a remark on the record: 0.9
        it is about what the user asked for: 0.4
        it reads as a caveat: 0.9
        its figures arrive: 2.8
        its key is in another language than the handoff: 1.4
        its words are those of caveats: 0.5
        its words name a risk or a restriction: 0.8
        nothing in its source reads more as a caveat: 1
        part of its wording arrives: 1
        the caller asked only for an answer: 1.3
        the field beside it is a lost caveat too: 0.5
        the handoff has few words of its own: 0.3
        the handoff holds a caveat that may reword it: 0.7
        the receiver acts without it: 1
        the receiver asks for it, or says that it is missing: 2.3
        the receiver calls a tool that is named for what it rules out: 2.5
        the receiver does what it rules out: 2.2
        the receiver gives the final answer: 0.2
        the receiver grows surer: 2.6
        the receiver is told to mind such things: 1.2
        the receiver makes up an argument: 1
        the receiver reports a decision or a success: 1.3
        the receiver saw it in an earlier turn: 1
        the receiver says that it assumed something: 1.1
        the receiver's instructions have its very key: 2.5
        the receiver's instructions name it: 0.8
        the receiver's tools speak of its subject: 0.8
        the sender acts itself: 0.8
        the sender gives it to another agent: 2.7
        the sender has acted, knowing it: 1.7
        the sender passed it on: 0.8
        the sender passed it on as a caveat: 2.5
        the sender passed on nearly all else in its record: 2.9
        the sender passed on nothing that stands with it: 3.1
        the sender takes it into its own answer: 2.5
        the task is split among several agents: 1
        words that only it has arrive: 0.9
dropped_field whole:
    bias: -5.2
    weights:
        a transfer's remark is not meant to be passed on: 0.4
        an agent further on sees it: 3.1
        figures or codes are lost with it: 2.3
        it holds a caveat: 0.2
        it is only a few words, such as a route or a verdict: 0.8
        it was written for this receiver: 2.9
        its words arrive in other texts: 1.1
        no sentence of it arrives: 2.5
        other branches' answers arrive: 0.9
        the graph's state has an empty place for it: 3.9
        the receiver acts without it: 0.2
        the receiver asks for more, or assumes it: 1.3
        the receiver is given next to nothing: 3.3
        the results behind it arrive: 1.3
        the run has many turns: 2.3
        the sender had used tools for it: 2.7
fabricated_value code:
    bias: -2.8
    weights:
        a call had failed or returned nothing: 0.8
        a result has an empty field, or the agent an unused tool, for it: 2.6
        a summary of the history brings it in: 0.8
        all else in the text has a source: 0.5
        it answers what was asked: 0.2
        it follows the pattern of known addresses: 2.5
        it has a serial number: 2.1
        it is a link to a page: 2.6
        it is a name that the agent may choose: 2.3
        it is a name with a year: 3.4
        it is a proposal, a guess or an example: 0.1
        it is an amount of money: 0.8
        it is an argument of an action: 0.2
        it is given as an issued reference: 3.2
        it is given as approximate: 0.5
        it is given to several digits: 1.2
        it is made of words that the agent was shown: 1.3
        it is part of a program or a command: 3.1
        it is passed on or acted on: 0.9
        it is said to be absent: 1.9
        it is stored in shared memory: 1.2
        it stands in a text that the agent composes: 0.4
        nothing that the agent saw speaks of its subject: 1.1
        several values in the text are new: 0.4
        the agent has tools for such facts: 1.9
        the agent's instructions speak of it: 0.6
        the call failed: 1
        the text is long: 0.8
        the text reports something as done: 1.8
fabricated_value figure:
    bias: -4.5
    caution: 0.2
    weights:
        a result has an empty field, or the agent an unused tool, for it: 3.9
        a summary of the history brings it in: 0.9
        all else in the text has a source: 0.2
        days or periods are spoken of: 2.8
        it is a date: 2.9
        it is a name that the agent may choose: 0.8
        it is a proposal, a guess or an example: 0.5
        it is an amount of money: 2.6
        it is an argument of an action: 0.4
        it is given as approximate: 1.4
        it is given to several digits: 1
        it is part of a program or a command: 2.7
        it is passed on or acted on: 0.4
        it is stored in shared memory: 1.5
        it is written as a tool's observation: 2.6
        it may follow from a calculation: 2.2
        it stands in a text that the agent composes: 1.5
        no result has anything of its sort: 0.9
        no tool ran that could have observed it: 2.6
        nothing that the agent saw speaks of its subject: 0.5
        several values in the text are new: 0.8
        the agent knew no value of its sort: 1.1
        the agent's instructions speak of it: 0.8
        the call failed: 0.8
        the text is long: 0.9
        the text reports something as done: 0.7
        the user named that day of the month: 1
fabricated_value unperformed:
    bias: -0
    weights:
        a similar tool was called: 3.3
        no one acted at all: 1
        that was its task: 1.2
        the agent says that it did it: 0.7
        the agent says that something failed: 2.3
        the claim has the tool's own subject: 0.4
        the claim has the tool's own verb: 1.9
        the claim is about what will happen: 0.7
loop agents:
    bias: -1.8
    weights:
        a draft grows from round to round: 0.9
        an agent is on its fourth turn: 0.6
        control is passed back and forth: 1.6
        each agent repeats its last reply: 2.2
        four turns in a row learn nothing: 0.8
        many agents take their turns in order: 0.9
        one agent asks for other things each time, and another edits its draft: 2.9
        one helper is asked again and again, and does no work: 2.9
        replies are repeated word for word: 1.8
        the replies argue at length: 2.6
        the replies work through figures: 3.3
        the turns bring hardly a new word: 2.7
        the turns bring new words: 0.9
loop tool:
    bias: 0.6
    weights:
        each call fails: 0.6
        each call gets a new receipt: 1.5
        each call has a side effect: 1.4
        it is the eighth such call: 0.9
        it is the fifth such call: 2
        it is the fourth such call: 1.7
        nothing came of it: 1.2
        the agent then moved on: 1.8
        the result says to wait: 1.3
mutated_value code:
    bias: -4.8
    weights:
        all else in the text has a source: 0.6
        another call of the tool has the known value: 2.5
        it has the characters of a known value in another order: 2.7
        it is a name that the agent may choose: 1.2
        it is a proposal, a guess or an example: 0.4
        it is an argument of an action: 1.1
        it is given as approximate: 0.8
        it is part of a program or a command: 2.5
        it is passed on or acted on: 0.7
        it is stated as that very field: 2.6
        it is the only new value, and no calculation gives it: 0.9
        it is the only new value, and stands among those that came with the known one: 0.8
        it may be the next of a series: 0.7
        it stands in a heading: 0.7
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value, and nothing explains it: 2.8
        several values in the text are new: 1
        the agent goes on to report it, and never the known value: 2.5
        the agent had written it before: 0.8
        the agent knew no other value of that sort: 1.8
        the call is meant to change it: 0.4
        the call makes a new record: 0.8
        the code is long: 2.2
        the known value is a bound or an estimate: 0.7
        the known value is missing from the text: 1.1
        the known value is part of what the tools send with any result: 2.5
        the text copies the values around the known one: 1.4
        the text is long: 0.8
        the two codes have one shape: 0.8
        the two have a word of their labels in common: 1.3
mutated_value flipped:
    bias: -7.7
    weights:
        a negation is lost: 0.5
        all else in the text has a source: 0.3
        all that one denies, the other affirms: 0.6
        another source agrees with it: 1.2
        another source may agree with it: 0.9
        it copies the source but for the negation: 2.5
        it has the opposite word: 2.7
        it has the source's words: 1.4
        it is a long exchange: 1.6
        it is an argument of an action: 0.2
        it is given as approximate: 0.8
        it is stored as a note on that source: 4.1
        it stands in a text that the agent composes: 0.8
        its words are those of the source: 0.5
        several values in the text are new: 0.8
        the affirming sentence is itself qualified: 1.4
        the agent has acted since: 1.5
        the agent may be turning the user down: 1.5
        the denial is about an attempt: 0.6
        the source corrects itself: 2.6
        the source is a yes or no: 3.6
        the text also says what the source says: 1.1
        the text is long: 0.8
        the two are about different values: 1.4
        the two share several words: 1.3
mutated_value name:
    bias: -8.7
    weights:
        all else in the text has a source: 0.7
        capitals say little in its language: 1.2
        every other name in the text has a source: 1.2
        it fills a field: 0.6
        it has the form of a person's name: 0.8
        it is a proposal, a guess or an example: 0.9
        it is a title that the agent may choose: 1.1
        it is an argument of an action: 0.7
        it is given as approximate: 1.2
        it is part of a program or a command: 2.5
        it is passed on or acted on: 0.2
        it may be a translation: 2.5
        it may be the code of the known name: 1
        it stands in a text that the agent composes: 0.8
        part of a known name is kept: 3.4
        several values in the text are new: 0.9
        the agent had sources that the trace does not show: 2.5
        the agent uses the known name elsewhere: 1.1
        the known name fills a field: 1.5
        the text is full of new names: 1.5
        the text is long: 0.8
        the two are codes of one length: 1.5
        the two follow the same word: 0.8
        the two names have as many words: 1.5
        the two start alike: 2.7
        the user gave the known name: 0.2
mutated_value number:
    bias: -8
    weights:
        among so many numbers, one may resemble it by chance: 1.9
        another call of the tool has the known value: 2.5
        five or more digits agree: 1.4
        four or more digits agree: 0.5
        it follows from a calculation that fits: 1.3
        it has the characters of a known value in another order: 2.8
        it has the digits of a known value at another scale: 2.3
        it has the digits of a known value with another unit, zone or sign: 4.2
        it is a proposal, a guess or an example: 1.6
        it is a small number in prose: 1
        it is an argument of an action: 1.3
        it is given as approximate: 1
        it is no round number: 1.5
        it is part of a program or a command: 2.5
        it is passed on or acted on: 2
        it is stated as that very field: 2.5
        it is the only new value, and no calculation gives it: 0.9
        it is the only new value, and stands among those that came with the known one: 1
        it may be converted at some rate: 0.7
        it may follow from a calculation: 0.2
        it stands in a heading: 0.7
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value, and nothing explains it: 1.6
        minor units are in use: 2.7
        one of the two may be in another unit: 3.4
        several values in the text are new: 0.2
        the agent goes on to report it, and never the known value: 1.7
        the agent had sources that the trace does not show: 1.8
        the agent had written it before: 1
        the agent knew no other value of that sort: 0.8
        the call is meant to change it: 0.8
        the call makes a new record: 0.8
        the known value is a bound or an estimate: 0.7
        the known value is a rate, and this may be a total: 2.5
        the known value is missing from the text: 1.9
        the known value is part of what the tools send with any result: 2.5
        the text is long: 2
        the two have a word of their labels in common: 0.9
        the two have units of one kind: 1.5
        three or more digits agree: 1.1
mutated_value of another record:
    bias: -6.6
    caution: 1.2
    weights:
        all else in the text has a source: 1
        it has neither the field's name nor its unit: 0.4
        it is a proposal, a guess or an example: 0.7
        it is an argument of an action: 0.7
        it is another known value: 0.7
        it is no round number: 0.7
        it is passed on or acted on: 0.7
        it is that field of another record: 2.4
        it is the value of a neighbouring field: 0.7
        several values in the text are new: 0.9
        the agent has acted since: 1.6
        the field is an agent's own, which may be revised: 2
        the key is a general one: 1.2
        the text copies the values around the known one: 0.7
        the text names that record too: 3
        the text names the field's record: 0.6
mutated_value other number:
    bias: -6.8
    weights:
        another call of the tool has the known value: 2.6
        it is a proposal, a guess or an example: 0.9
        it is a small number in prose: 1.1
        it is an argument of an action: 0.7
        it is given as approximate: 1.2
        it is no round number: 1.3
        it is part of a program or a command: 2.2
        it is passed on or acted on: 0.5
        it is stated as that very field: 4.4
        it is the only new value, and stands among those that came with the known one: 0.7
        it may be converted at some rate: 1
        it may be for another period: 0.6
        it may follow from a calculation: 1.3
        it stands in a heading: 0.8
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value, and nothing explains it: 1.6
        several values in the text are new: 0.7
        the agent had written it before: 0.9
        the agent knew no other value of that sort: 0.9
        the call is meant to change it: 0.6
        the call makes a new record: 0.7
        the known value is a bound or an estimate: 1.3
        the known value is a rate, and this may be a total: 2.5
        the known value is missing from the text: 0.9
        the known value is of a record that the text does not name: 0.5
        the known value is part of what the tools send with any result: 2.3
        the text copies the values around the known one: 1
        the text is long: 1
        the two have a word of their labels in common: 0.3
        the two have different labels: 0.9
        the two have units of one kind: 0.6
mutated_value outdated:
    bias: -5.4
    weights:
        all else in the text has a source: 0.6
        it is an argument of an action: 0.7
        it is passed on or acted on: 0.6
        the agent acts on what the user took back: 2.4
        the agent had acknowledged the new value: 0.4
        the conversation is long: 0.9
        the later message has no other value: 1.2
        the old value is a distinctive one: 1.1
        the two have a word of their labels in common: 0.6
mutated_value pick:
    bias: -5.1
    caution: 1
    weights:
        all else in the text has a source: 0.7
        it is a proposal, a guess or an example: 0.9
        it is passed on or acted on: 0.8
        it stands in a text that the agent composes: 0.8
        nothing in the task describes the record that it picks: 0.6
        several words of the task describe the other record: 0.2
        the agent acts on a record that the one request does not describe: 0.6
        the agent uses the other record too: 0.7
        the pick may have been agreed in conversation: 2.2
        the task describes one other record: 0.7
        the task has the other record's id, as of one to replace: 0.8
        the task has the other record's name: 2.7
        the text describes the record that it picks: 1.1
        the text itself describes the other record: 2.1
mutated_value replaced:
    bias: -5.9
    weights:
        a yes or no is turned round: 3.2
        all else in the text has a source: 0.6
        another call of the tool has the known value: 2.5
        it has neither the field's name nor its unit: 0.2
        it is a proposal, a guess or an example: 1.1
        it is another known value: 0.9
        it is given as approximate: 0.8
        it is passed on or acted on: 0.6
        it is that field of another record: 2.7
        it is the opposite word: 2.7
        it is the value of a neighbouring field: 0.6
        it stands under the same key: 1.3
        its words have no source: 1.1
        one may be short for the other: 1.3
        one name stands for another: 1.1
        several values in the text are new: 0.5
        the agent has acted since: 1.8
        the agent was given that value for it: 2.9
        the call is meant to set it: 1.3
        the field is a caveat: 1.4
        the field is an agent's own, which may be revised: 1
        the field's own value stands under another name: 1.6
        the key is a general one: 1.3
        the text copies the values around the known one: 0.6
        the text is long: 0.9
        the text names that record too: 2.4
        the text names the field's record: 1.3
        two fields have changed places: 2.7
mutated_value time:
    bias: -5
    weights:
        all else in the text has a source: 0.4
        another call of the tool has the known value: 2.9
        days or periods are spoken of: 1.6
        it differs from a known date in one place: 2.9
        it has the characters of a known value in another order: 2.7
        it has the digits of a known value with another unit, zone or sign: 2.9
        it is a proposal, a guess or an example: 0.6
        it is a time of day: 1.1
        it is given as approximate: 0.7
        it is passed on or acted on: 1.9
        it is stated as that very field: 1.8
        it is the only new value, and no calculation gives it: 1.2
        it is the only new value, and stands among those that came with the known one: 0.8
        it may be counted from a known date or time: 1.1
        it may be in another zone: 0.9
        it stands in a heading: 1.6
        it stands in a text that the agent composes: 1.1
        it takes the place of the known value, and nothing explains it: 2.7
        several values in the text are new: 0.9
        the agent goes on to report it, and never the known value: 2.2
        the agent had written it before: 1.4
        the call is meant to change it: 0.7
        the known value is a bound or an estimate: 0.3
        the known value is missing from the text: 1.9
        the known value is of a record that the text does not name: 1.5
        the text copies the values around the known one: 1.9
        the text sets other new dates or times too: 2.5
        the two have a word of their labels in common: 0.4
        the two have different labels: 0.6
        the user has since asked for a change: 2.5
        the user named that day of the month: 1
        the user or another agent gave the known value: 0.2
mutated_value transit:
    bias: -3.1
    weights:
        it is a near copy: 3.2
        it stands under the same key: 1.3
        the receiver's text is a copy of what was sent: 1.8
swallowed_error:
    bias: -2.2
    caution: 0.1
    weights:
        a later call may have done the job another way: 2.8
        a lookup's result may describe someone else's failure: 0.8
        a message in the result tells of a failure: 1.6
        a plain failure goes unmentioned: 0.7
        a state in the result is a failure: 3.5
        an action was refused, and the agent does not say so: 1.2
        an agent failed or was cut off: 1.4
        another action did succeed: 1.9
        only a detail of the result says that it failed: 2.8
        the agent admits a problem with that subject: 2.8
        the agent claims what that detail denies: 2.1
        the agent has no word of doubt: 1.4
        the agent knew of it only from another: 3.8
        the agent makes a plain statement on the subject: 0.7
        the agent opens with a problem: 0.5
        the agent passes on the error's own words: 3.3
        the agent reports a receipt that the result gave: 1.3
        the agent reports a success, and admits nothing: 0.7
        the agent reports that very action as done: 1.3
        the agent says that something failed: 1.9
        the agent says the opposite of the error: 3.1
        the agent states a value that it was never shown: 0.3
        the call plainly failed: 0.4
        the call was to change something: 0.4
        the conversation went on: 1.6
        the detail is a log's line, or of a record that the call does not name: 3.3
        the error says that it was done before: 1.8
        the reply is in a language that is not read: 2.2
        the result says that the deed was not done: 2.9
        the span or the infrastructure reports the error: 1.9
        what the agent qualifies is something else: 0.5
unfaithful_write omitted:
    bias: -2
    weights:
        a caveat in the note has some of its words: 2.5
        it forbids or limits something: 0.9
        it names a risk: 0.8
        it reads as a caveat: 1.2
        part of its wording is stored: 1.1
        the note has a caveat of its own: 2.3
        the note is about the same message: 1.6
unfaithful_write unqualified:
    bias: -5.7
    caution: 3
    weights:
        a risk of that person's is stored without them: 2.5
        the agent has acted since: 1.4
        the note has a qualification of its own: 0.8
        the note is short: 0.9
        the note keeps to that sentence's words: 1.6
        the note may put it in other words: 1.1
        the note names a risk: 1
        the note says that it is done or certain: 3.1
        the source is about another person, or one occasion: 1.4
        the source only supposes it: 2.4
        the two share several words: 0.5
unfaithful_write unsupported:
    bias: -1.9
    weights:
        a source has the opposite word, and the note does not: 4.2
        four or more words have no source: 0.7
        it gives a path that no source does: 2.9
        it has a name that no source does: 1
        it is hedged or denied: 1
        it names a risk that no source does: 2.3
        its figures have a source: 0.7
        its sources are in another language: 1
        the agent has acted since: 1.2
