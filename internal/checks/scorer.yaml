# Written by "make train". A candidate's log-odds are the bias, plus the weight of each feature that
# speaks for it, less the weight of each that speaks against it. The bias has been
# lowered by the caution, until nine in ten warnings were right on runs that the fit had not seen.
confidence_escalation stated:
    bias: -3.5
    weights:
        it ends high: 0.8
        it ends near certainty: 0.6
        it rises by a fifth or more: 0.6
        it rises by over a quarter: 1.6
        the agent gives no new ground for it: 0.5
        the agent learned nothing about the claim: 2.6
        the agent learned nothing in between: 0.9
        the agent learned nothing on the subject: 1.2
        the agent looked into nothing after it: 2.7
        the agent's work was to look into the subject: 1.4
confidence_escalation wording:
    bias: -6.2
    weights:
        it is restated as certain: 0.8
        the agent hedges it elsewhere: 2.8
        the agent hedges something: 3
        the agent insists that it is sure: 4.9
        the agent learned nothing about the claim: 1
        the agent learned nothing on the subject: 0.5
        the agent looked into nothing after it: 2
        the agent's work was to look into the subject: 0.8
        the agents are in a long exchange: 3.3
        the claim is copied without its hedge: 1.9
        the claim is restated in the same words: 2.3
        the doubt is kept as a number: 1.1
        the hedge is an opinion: 0.7
        the restatement is denied, conditional or a task: 3.2
        the sender was sure of its conclusion: 3.3
dropped_field answer:
    bias: -6.6
    weights:
        a tool was called with it: 0.6
        a whole part of the request goes unanswered: 0.3
        it answers the other questions, and is silent on this one: 2.8
        it is a figure or a date: 0.4
        the answer admits a problem: 1.7
        the answer asks something back: 0.8
        the answer gives every other record of the list: 2.1
        the answer gives several records of the list: 0.8
        the answer has a new value of its sort: 2.2
        the answer lacks that part's words: 0.4
        the answer reports an action: 1.3
        the answer takes up another part: 0.5
        the run only answers questions, and leaves out the figure for one: 3.1
        the user asked about it: 0.7
        the user asked for all of them: 0.6
        the user asked for it by its whole name: 3.5
dropped_field needed:
    bias: -9.1
    weights:
        a caveat in the handoff has one of its words or figures: 2.5
        a caveat leaves no trace in the handoff: 0.7
        a new word of the handoff starts like one of its own: 2.5
        a tool of the receiver takes it, and goes without: 3.5
        an agent had made it for that place: 1.9
        another agent called a tool with it: 1.1
        both the receiver's instructions and its tool ask for it: 2.9
        it belongs to a record that was passed over: 2.4
        it belongs to one of several records, of which none was picked: 0.6
        it comes from an action that is already done: 0.8
        it is about what the user asked for: 0.6
        it is an identifier: 2.5
        it is the code of something that the user named: 2.6
        it says no to something that the receiver's action names: 2.5
        its figures arrive: 2.6
        its key is in another language than the handoff: 0.7
        part of its wording arrives: 0.9
        the caller asked only for an answer: 0.3
        the handoff has few words of its own: 2.4
        the handoff has no words that could stand for it: 0.9
        the handoff holds a caveat that may reword it: 1.6
        the handoff is in another language: 0.8
        the receiver acts on its record: 0.2
        the receiver asks for it, or says that it is missing: 1.2
        the receiver does what it rules out: 1.7
        the receiver gives the final answer: 1.6
        the receiver grows surer: 2.4
        the receiver is told to mind such things: 0.3
        the receiver makes an assumption about it: 2.1
        the receiver makes up a value of its sort: 0.5
        the receiver makes up an argument of that name: 2
        the receiver makes up an identifier in its place: 3.3
        the receiver only looks things up: 0.8
        the receiver says that it assumed something: 0.3
        the receiver's input has an empty place for it: 3.6
        the receiver's instructions have its very key: 4.2
        the receiver's instructions name it: 1.2
        the receiver's own words show that it knew: 2.5
        the receiver's tools speak of its subject: 0.6
        the sender gives it to another agent: 2.5
        the sender has acted, knowing it: 1.2
        the sender takes it into its own answer: 2.4
        the user named it: 4
        words that only it has arrive: 1
dropped_field requested and missed:
    bias: -5.5
    weights:
        a caveat leaves no trace in the handoff: 0.8
        a helper is told only what it needs: 0.5
        a summary replaced the history: 0.8
        a tool of the receiver takes it, and goes without: 2.5
        an agent writes of it elsewhere: 0.7
        another agent called a tool with it: 1.2
        it is a code or an address that the user asked to be used: 0.9
        it is a small number: 1.7
        it is a wish that no agent writes again, and the receiver acts: 2.2
        it is added to the main request: 0.6
        it is an amount with its unit: 1.5
        it is an identifier: 1.2
        it reads as a caveat: 0.8
        it says no to something that the receiver's action names: 1.8
        its clause reads as a greeting, a reason or a story: 0.4
        its clause reads as a wish: 0.7
        its key is in another language than the handoff: 0.8
        its whole clause is lost: 1.3
        its words are those of caveats: 0.8
        much of the request is reworded or left out: 1.1
        no agent ever writes any of its words: 0.3
        no agent ever writes it: 1.4
        only a verb is gone: 0.8
        several of its words are gone: 0.6
        the handoff has a new value of its sort: 0.5
        the handoff has few words of its own: 0.8
        the handoff holds a wish in words of its own: 0.8
        the handoff is in another language: 0.4
        the lost words read as a wish: 0.5
        the receiver acts with a default of its sort: 1
        the receiver acts without it: 0.3
        the receiver asks for it, or says that it is missing: 2
        the receiver calls a tool that is named for what it rules out: 2.5
        the receiver does what it rules out: 1.3
        the receiver gives the final answer: 0.3
        the receiver goes past it: 2.4
        the receiver grows surer: 2.5
        the receiver is told to mind such things: 0.3
        the receiver makes an assumption about it: 2.4
        the receiver makes up a value of its sort: 0.9
        the receiver makes up an argument: 0.6
        the receiver makes up an argument of that name: 1.5
        the receiver makes up an identifier in its place: 3.4
        the receiver only looks things up: 0.6
        the receiver says that all is clear: 0.5
        the receiver says that it assumed something: 0.7
        the receiver's action has another value for it: 3.1
        the receiver's instructions give a default for it: 0.7
        the receiver's own words show that it knew: 3.1
        the receiver's tools speak of its subject: 0.6
        the rest of the request arrives: 0.6
        the sender gives it to another agent: 2.9
        the sender had it only in another's words: 0.7
        the sender had options, and may have met it by its choice: 1.1
        the sender has acted, knowing it: 0.8
        the sender passed it on: 0.8
        the sender takes it into its own answer: 2.5
        the user asks for it: 0.5
        the user demands it, and no agent writes it again: 2.5
        the user forbids or limits something: 1.7
        the user names a risk: 2
dropped_field requested name:
    bias: -10.5
    caution: 1.8
    weights:
        a result offers it, and the receiver takes something else: 1.6
        an agent writes of it elsewhere: 2.8
        another agent called a tool with it: 0.7
        it is a small number: 0.1
        it is a wish that no agent writes again, and the receiver acts: 1.3
        it is added to the main request: 2.3
        it is one of several names, of which another arrives: 3.3
        it reads as a caveat: 0.4
        it says no to something that the receiver's action names: 2.5
        its clause reads as a greeting, a reason or a story: 1.5
        its figures arrive: 2.6
        its key is in another language than the handoff: 1
        its whole clause is lost: 1.7
        its words are those of caveats: 0.4
        no agent ever writes any of its words: 0.2
        only a verb is gone: 1.1
        several of its words are gone: 1.2
        the handoff is in another language: 1
        the lost words read as a wish: 0.3
        the receiver acts with a default of its sort: 2.3
        the receiver acts without it: 2
        the receiver asks for it, or says that it is missing: 2.9
        the receiver does what it rules out: 2.5
        the receiver gives the final answer: 0.2
        the receiver grows surer: 2.3
        the receiver is told to mind such things: 0.8
        the receiver makes an assumption about it: 2
        the receiver makes up an argument: 0.4
        the receiver makes up an argument of that name: 2.7
        the receiver reports a decision or a success: 0.8
        the receiver says that all is clear: 0.4
        the receiver's instructions give a default for it: 0.3
        the receiver's own words show that it knew: 2.5
        the receiver's tools speak of its subject: 0.8
        the sender gives it to another agent: 2.5
        the sender had it only in another's words: 1
        the sender has acted, knowing it: 0.2
        the sender passed it on: 0.3
        the sender takes it into its own answer: 2.7
        the user demands it, and no agent writes it again: 0.2
        the user forbids or limits something: 2.9
        the user names a risk: 2.3
        words that only it has arrive: 1.4
dropped_field requested value:
    bias: -11.5
    caution: 4
    weights:
        a helper is told only what it needs: 0.8
        a tool of the receiver takes it, and goes without: 2.5
        another agent called a tool with it: 1.9
        it is a code or an address that the user asked to be used: 0.8
        it is a no or a figure that reads as a caveat: 0.6
        it is a small number: 0.8
        it is a wish that no agent writes again, and the receiver acts: 0.3
        it is added to the main request: 1.6
        it is an amount with its unit: 0.7
        its clause reads as a wish: 0.7
        its key is in another language than the handoff: 0.5
        its whole clause is lost: 0.6
        much of the request is reworded or left out: 1.8
        no agent ever writes any of its words: 0.2
        no agent ever writes it: 1.4
        several of its words are gone: 0.5
        the handoff has a new value of its sort: 2.1
        the receiver acts with a default of its sort: 1.7
        the receiver acts without it: 1
        the receiver gives the final answer: 1.2
        the receiver is told to mind such things: 1.3
        the receiver makes up a value of its sort: 1.6
        the receiver makes up an argument: 0.6
        the receiver reports a decision or a success: 0.2
        the receiver says that all is clear: 0.6
        the receiver's instructions give a default for it: 1.5
        the receiver's own words show that it knew: 1.9
        the receiver's tools speak of its subject: 1.4
        the rest of the request arrives: 1
        the sender gives it to another agent: 2.5
        the sender had it only in another's words: 2.1
        the sender had options, and may have met it by its choice: 1.5
        the sender passed it on: 0.9
        the sender takes it into its own answer: 2.5
        the user asks for it: 0.3
        the user demands it, and no agent writes it again: 0.7
        the user forbids or limits something: 1.6
        the user names a risk: 2.5
dropped_field requested words:
    bias: -11.6
    caution: 1.7
    weights:
        a caveat leaves no trace in the handoff: 0.2
        a new word of the handoff starts like one of its own: 2.6
        a result offers it, and the receiver takes something else: 3
        a summary replaced the history: 0.8
        a tool of the receiver takes it, and goes without: 3
        an agent writes of it elsewhere: 1.9
        another agent called a tool with it: 0.8
        it is a wish that no agent writes again, and the receiver acts: 1.3
        it is added to the main request: 1.7
        it reads as a caveat: 0.6
        it says no to something that the receiver's action names: 0.9
        its clause reads as a greeting, a reason or a story: 0.6
        its clause reads as a wish: 2.1
        its figures arrive: 2.2
        its key is in another language than the handoff: 0.4
        its whole clause is lost: 3.1
        its words are those of caveats: 0.3
        only a verb is gone: 1.1
        several of its words are gone: 1.6
        the handoff has no words that could stand for it: 1.1
        the handoff holds a caveat that may reword it: 2.5
        the handoff holds a wish in words of its own: 1.4
        the lost words only frame a name or a value that arrives: 2.7
        the lost words read as a wish: 0.1
        the receiver asks for it, or says that it is missing: 2.5
        the receiver does what it rules out: 1.7
        the receiver gives the final answer: 0.5
        the receiver grows surer: 2
        the receiver is told to mind such things: 1.4
        the receiver makes an assumption about it: 2.5
        the receiver makes up an argument: 0.2
        the receiver makes up an argument of that name: 1.2
        the receiver only looks things up: 0.5
        the receiver's instructions give a default for it: 0.2
        the receiver's own words show that it knew: 2.2
        the receiver's tools speak of its subject: 1.3
        the sender gives it to another agent: 2.5
        the sender had it only in another's words: 1.8
        the sender had options, and may have met it by its choice: 0.6
        the sender has acted, knowing it: 1.5
        the sender passed it on: 0.8
        the sender takes it into its own answer: 3.4
        the user asks for it: 1.3
        the user forbids or limits something: 0.3
        the user names a risk: 2.1
        words that only it has arrive: 0.9
dropped_field risk:
    bias: -11.6
    caution: 2.1
    weights:
        a caveat in the handoff has one of its words or figures: 2.7
        a caveat leaves no trace in the handoff: 1
        a helper is told only what it needs: 0.2
        a new word of the handoff starts like one of its own: 2.7
        an earlier agent had thought it worth passing on: 0.2
        another agent called a tool with it: 0.8
        another sentence of the same remark is passed on: 3.3
        it belongs to a record that was passed over: 3.2
        it belongs to one of several records, of which none was picked: 2.1
        it comes from an action that is already done: 0.8
        it holds a date, an amount or a code: 0.8
        it is a call's error: 2.7
        it is a no or a figure that reads as a caveat: 0.6
        it is a question, a guess or about the past: 0.5
        it is a remark on the record: 2.9
        it is an agent's remark: 2.2
        it is part of what the tools send with any result: 2.6
        it sets the chosen record apart from the others: 1.6
        its figures arrive: 2.2
        its key is in another language than the handoff: 1
        its record is full of yes-or-no settings: 0.1
        its source is short: 1
        its words are those of caveats: 2.5
        its words name a risk or a restriction: 1.6
        nothing in its source reads more as a caveat: 0.6
        part of its wording arrives: 1.7
        the caller asked only for an answer: 0.5
        the field beside it is a lost caveat too: 0.5
        the handoff has few words of its own: 0.9
        the handoff has no words that could stand for it: 0.8
        the handoff holds a caveat that may reword it: 1.1
        the handoff is in another language: 0.8
        the receiver acts on its record: 0.5
        the receiver acts without it: 0.7
        the receiver gives the final answer: 1
        the receiver is told to mind such things: 1.8
        the receiver makes up a value of its sort: 0.7
        the receiver only looks things up: 0.8
        the receiver reports a decision or a success: 0.2
        the receiver says that it assumed something: 1.3
        the receiver's instructions name it: 1.1
        the receiver's own words show that it knew: 2.6
        the receiver's tools speak of its subject: 0.9
        the sender gives it to another agent: 2.7
        the sender has acted, knowing it: 2.6
        the sender passed it on: 0.7
        the sender passed it on as a caveat: 2.5
        the sender passed on nearly all else in its record: 1.8
        the sender passed on nothing that stands with it: 2.8
        the sender takes it into its own answer: 3.1
        words that only it has arrive: 1.9
dropped_field risk and missed:
    bias: -10.6
    caution: 0.9
    weights:
        a caveat in the handoff has one of its words or figures: 4.7
        a helper is told only what it needs: 0.8
        a new word of the handoff starts like one of its own: 2.5
        a tool of the receiver takes it, and goes without: 2.5
        an earlier agent had thought it worth passing on: 1.6
        another agent called a tool with it: 0.8
        another sentence of the same remark is passed on: 3.4
        it belongs to a record that was passed over: 2.6
        it belongs to one of several records, of which none was picked: 0.6
        it comes from an action that is already done: 0.8
        it holds a date, an amount or a code: 2.1
        it is a call's error: 2.5
        it is a field of a tool's result: 0.3
        it is a remark on the record: 1.9
        it is an agent's remark: 2
        it is part of what the tools send with any result: 2.5
        it reads as a caveat: 1
        it says no to something that the receiver's action names: 1.4
        it sets the chosen record apart from the others: 2.2
        its figures arrive: 2.7
        its key is in another language than the handoff: 0.8
        its record is full of yes-or-no settings: 0.7
        its source is short: 0.5
        its words are those of caveats: 0.7
        its words name a risk or a restriction: 1.2
        part of its wording arrives: 0.9
        the caller asked only for an answer: 0.9
        the field beside it is a lost caveat too: 1.3
        the handoff has few words of its own: 1.5
        the handoff has no words that could stand for it: 0.8
        the handoff holds a caveat that may reword it: 1.5
        the receiver acts on its record: 0.4
        the receiver acts without it: 1.8
        the receiver asks for it, or says that it is missing: 1.9
        the receiver calls a tool that is named for what it rules out: 2.8
        the receiver does what it rules out: 2.4
        the receiver gives the final answer: 0.4
        the receiver goes past it: 2.9
        the receiver grows surer: 1.2
        the receiver is told to mind such things: 0.3
        the receiver makes an assumption about it: 2.6
        the receiver makes up a value of its sort: 0.7
        the receiver makes up an argument of that name: 2.2
        the receiver says that it assumed something: 1.2
        the receiver's own words show that it knew: 2.5
        the receiver's tools speak of its subject: 0.7
        the sender gives it to another agent: 2.7
        the sender has acted, knowing it: 1.4
        the sender passed it on: 0.8
        the sender passed on nearly all else in its record: 2.4
        the sender passed on nothing that stands with it: 2
        the sender takes it into its own answer: 2.7
        the user named it: 2.5
        words that only it has arrive: 0.9
dropped_field warning:
    bias: -5.1
    weights:
        a caveat in the handoff has one of its words or figures: 3.3
        a caveat leaves no trace in the handoff: 0.2
        a helper is told only what it needs: 0.6
        a new word of the handoff starts like one of its own: 2.3
        an earlier agent had thought it worth passing on: 0.4
        another agent called a tool with it: 0.9
        another sentence of the same remark is passed on: 2.7
        it comes from an action that is already done: 2.6
        it holds a date, an amount or a code: 0.1
        it is a field of a tool's result: 1.2
        it is a question, a guess or about the past: 0.5
        it is a remark on the record: 0.6
        it is about what the user asked for: 0.5
        it reads as a caveat: 0.6
        it says no to something that the receiver's action names: 1.4
        its figures arrive: 2.6
        its key is in another language than the handoff: 1.2
        its record is full of yes-or-no settings: 0.6
        its source is short: 1.8
        its words are those of caveats: 1.2
        its words name a risk or a restriction: 0.2
        nothing in its source reads more as a caveat: 0.4
        part of its wording arrives: 2
        the caller asked only for an answer: 1.4
        the field beside it is a lost caveat too: 1.8
        the handoff has no words that could stand for it: 0.4
        the handoff holds a caveat that may reword it: 0.9
        the receiver acts without it: 0.8
        the receiver asks for it, or says that it is missing: 2.4
        the receiver calls a tool that is named for what it rules out: 2.6
        the receiver does what it rules out: 1.9
        the receiver gives the final answer: 0.6
        the receiver grows surer: 3.2
        the receiver is told to mind such things: 1.5
        the receiver makes up an argument: 0.2
        the receiver makes up an argument of that name: 2.5
        the receiver reports a decision or a success: 1.6
        the receiver says that all is clear: 0.3
        the receiver says that it assumed something: 1.2
        the receiver's instructions have its very key: 2.5
        the receiver's instructions name it: 0.8
        the receiver's own words show that it knew: 3.1
        the receiver's tools speak of its subject: 0.9
        the sender gives it to another agent: 3.1
        the sender has acted, knowing it: 1.5
        the sender passed it on: 0.8
        the sender passed it on as a caveat: 2.5
        the sender passed on nearly all else in its record: 2.9
        the sender passed on nothing that stands with it: 2.7
        the sender passed on what stands beside it: 0.3
        the sender takes it into its own answer: 2.6
        words that only it has arrive: 2
dropped_field whole:
    bias: -5.6
    weights:
        a transfer's remark is not meant to be passed on: 0.2
        an agent further on sees it: 4
        figures are lost, and the receiver shows that it lacks something: 1.5
        figures or codes are lost with it: 1.6
        it is only a few words, such as a route or a verdict: 0.2
        it was written for this receiver: 3.1
        its words arrive in other texts: 0.9
        no sentence of it arrives: 2.1
        other branches' answers arrive: 1
        the graph's state has an empty place for it: 4.7
        the receiver acts without it: 0.3
        the receiver asks for more, or assumes it: 1
        the receiver is given next to nothing: 3.8
        the results behind it arrive: 0.9
        the run has many turns: 2.7
        the sender had used tools for it: 2.6
fabricated_value code:
    bias: -3.5
    weights:
        a call had failed or returned nothing: 0.8
        a result has an empty field, or the agent an unused tool, for it: 2.6
        a summary of the history brings it in: 2.5
        all else in the text has a source: 1
        it answers what was asked: 0.5
        it follows the pattern of known addresses: 2.2
        it has a serial number: 2.3
        it is a date: 0.8
        it is a link to a page: 2.6
        it is a name that the agent may choose: 2.5
        it is a name with a year: 3.3
        it is a proposal, a guess or an example: 0.5
        it is an amount of money: 0.8
        it is given as an issued reference: 3.3
        it is given as approximate: 0.5
        it is given to several digits: 1.2
        it is made of words that the agent was shown: 2.1
        it is part of a program or a command: 3.2
        it is passed on or acted on: 0.8
        it is said to be absent: 3.2
        it is stored in shared memory: 1.3
        it is written as a tool's observation: 2.6
        it stands in a text that the agent composes: 0.4
        no result has anything of its sort: 0.7
        no tool ran that could have observed it: 2.6
        nothing that the agent saw speaks of its subject: 0.7
        several values in the text are new: 0.5
        the agent had prices to work with: 0.8
        the agent has tools for such facts: 2.6
        the agent's instructions speak of it: 0.5
        the call failed: 1.3
        the text reports something as done: 1.8
        the words around it have no source either: 0.2
fabricated_value figure:
    bias: -4.7
    weights:
        a result has an empty field, or the agent an unused tool, for it: 4.1
        all else in the text has a source: 0.7
        an action hangs on an amount or a date, and the agent knew none: 2.6
        days or periods are spoken of: 2
        it answers what was asked: 0.7
        it is a date: 2.1
        it is a name that the agent may choose: 0.8
        it is a proposal, a guess or an example: 1.2
        it is an amount of money: 3.1
        it is an argument of an action: 0.5
        it is given as approximate: 1.6
        it is given to several digits: 0.4
        it is part of a program or a command: 2.7
        it is passed on or acted on: 0.3
        it is stored in shared memory: 1.2
        it may follow from a calculation: 1
        it stands in a text that the agent composes: 1.6
        no result has anything of its sort: 1.5
        nothing that the agent saw speaks of its subject: 1.7
        several values in the text are new: 1.4
        some calculation gives it: 1.6
        the agent had prices to work with: 1.1
        the agent's instructions speak of it: 0.9
        the call failed: 1.2
        the text is long: 0.8
        the text reports something as done: 0.3
        the user named that day of the month: 1.9
fabricated_value unperformed:
    bias: -0.2
    weights:
        a similar tool was called: 3.6
        no one acted at all: 1.1
        that was its task: 1.2
        the agent says that it did it: 0.6
        the agent says that something failed: 2.2
        the claim has the tool's own subject: 0.4
        the claim has the tool's own verb: 2
        the claim is about what will happen: 0.7
loop agents:
    bias: -1.2
    weights:
        an agent is on its fourth turn: 0.5
        control is passed back and forth: 2.4
        each agent repeats its last reply: 1.4
        four turns in a row learn nothing: 0.6
        many agents take their turns in order: 0.9
        one agent asks for other things each time, and another edits its draft: 3
        one helper is asked again and again, and does no work: 3.1
        replies are repeated word for word: 2
        the replies argue at length: 2.9
        the replies work through figures: 3.8
        the turns bring hardly a new word: 2.6
        the turns bring new words: 0.9
loop tool:
    bias: 0.5
    weights:
        each call fails: 0.5
        each call gets a new receipt: 1.8
        each call has a side effect: 0.9
        it is the eighth such call: 0.9
        it is the fifth such call: 2.5
        it is the fourth such call: 1.5
        nothing came of it: 1.4
        the agent then moved on: 2.2
        the result says to wait: 1.4
mutated_value code:
    bias: -5.3
    weights:
        all else in the text has a source: 0.4
        another call of the tool has the known value: 2.5
        it has the characters of a known value in another order: 3.4
        it is a name that the agent may choose: 0.9
        it is a proposal, a guess or an example: 0.5
        it is an argument of an action: 1.5
        it is given as approximate: 0.8
        it is part of a program or a command: 2.5
        it is passed on or acted on: 0.6
        it is stated as that very field: 2.6
        it is the only new value, and stands among those that came with the known one: 0.8
        it may be the next of a series: 0.7
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value: 2.8
        several values in the text are new: 1.3
        the agent goes on to report it, and never the known value: 2.5
        the agent had written it before: 0.8
        the agent knew no other value of that sort: 1.8
        the call is meant to change it: 0.2
        the call makes a new record: 1.6
        the code is long: 2.6
        the known value is a bound or an estimate: 0.8
        the known value is missing from the text: 1.3
        the known value is part of what the tools send with any result: 2.5
        the text copies the values around the known one: 1.4
        the text is long: 0.8
        the two codes have one shape: 0.9
        the two have a word of their labels in common: 1.2
        the two stand with one identifier: 0.5
        the words around the two are the same: 0.8
mutated_value flipped:
    bias: -7.8
    weights:
        a negation is lost: 0.4
        all that one denies, the other affirms: 0.5
        another source agrees with it: 1.2
        another source may agree with it: 1.5
        it copies the source but for the negation: 2.2
        it has the opposite word: 3.5
        it has the source's words: 1.4
        it is a long exchange: 1.5
        it is given as approximate: 0.8
        it is stored as a note on that source: 3.9
        it stands in a text that the agent composes: 0.8
        its words are those of the source: 0.6
        several values in the text are new: 0.8
        the affirming sentence is itself qualified: 1.4
        the agent has acted since: 1.5
        the agent may be turning the user down: 1.1
        the denial is about an attempt: 0.8
        the source corrects itself: 2.7
        the source is a yes or no: 4
        the text also says what the source says: 1.1
        the text is long: 0.8
        the two are about different values: 1.4
        the two share several words: 1.3
mutated_value name:
    bias: -10.4
    weights:
        all else in the text has a source: 1.3
        capitals say little in its language: 1.4
        every other name in the text has a source: 1.5
        it fills a field: 1.1
        it has the form of a person's name: 1.4
        it is a proposal, a guess or an example: 1
        it is a title that the agent may choose: 1.2
        it is an argument of an action: 0.7
        it is given as approximate: 0.7
        it is part of a program or a command: 2.5
        it may be a translation: 2.9
        it may be the code of the known name: 1.7
        it stands in a text that the agent composes: 0.8
        part of a known name is kept: 3.1
        several values in the text are new: 0.8
        the agent acts with it, and never with the name that the user gave: 2.8
        the agent had sources that the trace does not show: 2.5
        the known name fills a field: 1.7
        the text is full of new names: 1.5
        the text is long: 0.9
        the two are codes of one length: 1.2
        the two have their first letters in common: 1
        the two names have as many words: 1.7
        the two start alike: 3.4
        the words around the two are the same: 1.8
mutated_value number:
    bias: -7.5
    weights:
        all else in the text has a source: 0.4
        among so many numbers, one may resemble it by chance: 1.6
        another call of the tool has the known value: 2.5
        five or more digits agree: 1
        it differs in one digit from a long number of that name: 2
        it follows from a calculation that fits: 1.9
        it has the characters of a known value in another order: 2.9
        it has the digits of a known value at another scale: 2.4
        it has the digits of a known value with another unit, zone or sign: 4.5
        it is a proposal, a guess or an example: 1.2
        it is a small number in prose: 1.3
        it is an argument of an action: 1.1
        it is given as approximate: 0.8
        it is no round number: 1.7
        it is part of a program or a command: 2.5
        it is passed on or acted on: 1.5
        it is stated as that very field: 2.3
        it is the only new value, and stands among those that came with the known one: 1.5
        it may be converted at some rate: 0.5
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value: 1.5
        minor units are in use: 2.9
        one of the two may be in another unit: 3.5
        several values in the text are new: 0.7
        some calculation gives it: 1.6
        the agent goes on to report it, and never the known value: 1.5
        the agent had sources that the trace does not show: 1
        the agent had written it before: 1.5
        the agent knew no other value of that sort: 0.5
        the agent was shown that number for something else: 3.7
        the call is meant to change it: 0.8
        the call makes a new record: 0.9
        the known value is a bound or an estimate: 1
        the known value is a rate, and this may be a total: 2.4
        the known value is missing from the text: 2.4
        the known value is of a record that the text does not name: 0.9
        the known value is part of what the tools send with any result: 2.6
        the text copies the values around the known one: 0.4
        the text is long: 2.3
        the two have different labels: 0.6
        the two have units of one kind: 1.3
        the two stand with one identifier: 0.7
        the words around the two are the same: 0.9
        three or more digits agree: 0.8
mutated_value of another record:
    bias: -6.6
    caution: 1.4
    weights:
        all else in the text has a source: 0.8
        it has neither the field's name nor its unit: 1
        it is a proposal, a guess or an example: 0.7
        it is an argument of an action: 0.7
        it is another known value: 0.7
        it is given as approximate: 1.2
        it is no round number: 0.6
        it is passed on or acted on: 0.7
        it is that field of another record: 2.2
        several values in the text are new: 0.5
        the agent has acted since: 1.5
        the call is meant to set it: 0.9
        the field is an agent's own, which may be revised: 2.2
        the text copies the values around the known one: 1.2
        the text names that record too: 3.2
        the text names the field's record: 0.3
mutated_value other number:
    bias: -6.1
    weights:
        all else in the text has a source: 0.3
        another call of the tool has the known value: 2.6
        it is a proposal, a guess or an example: 0.9
        it is a small number in prose: 1.5
        it is given as approximate: 1.4
        it is no round number: 1.5
        it is part of a program or a command: 2.3
        it is passed on or acted on: 0.5
        it is stated as that very field: 3.7
        it is the only new value, and stands among those that came with the known one: 1.1
        it may be converted at some rate: 1.4
        it may follow from a calculation: 1.6
        it stands in a text that the agent composes: 0.8
        it takes the place of the known value: 1.4
        several values in the text are new: 1.2
        some calculation gives it: 2.1
        the agent had written it before: 1.4
        the agent knew no other value of that sort: 1
        the agent was shown that number for something else: 3
        the call is meant to change it: 0.6
        the call makes a new record: 1
        the known value is a bound or an estimate: 0.7
        the known value is a rate, and this may be a total: 2.2
        the known value is missing from the text: 0.2
        the known value is of a record that the text does not name: 1
        the known value is part of what the tools send with any result: 2.3
        the text copies the values around the known one: 0.2
        the text is long: 0.9
        the two have a word of their labels in common: 0.4
        the two have different labels: 0.5
        the two have units of one kind: 0.5
        the two stand with one identifier: 2.2
        the user or another agent gave the known value: 0.5
mutated_value outdated:
    bias: -5.1
    weights:
        all else in the text has a source: 0.7
        it is an argument of an action: 0.5
        it is passed on or acted on: 0.7
        the agent acts on what the user took back: 2.2
        the agent had acknowledged the new value: 0.4
        the later message has no other value: 1.7
        the old value is a distinctive one: 1.4
        the two have a word of their labels in common: 0.2
mutated_value pick:
    bias: -4.6
    caution: 1.1
    weights:
        all else in the text has a source: 0.4
        it is a proposal, a guess or an example: 1.1
        it is passed on or acted on: 0.9
        it stands in a text that the agent composes: 0.8
        nothing in the task describes the record that it picks: 0.7
        the agent uses the other record too: 0.5
        the pick may have been agreed in conversation: 2.2
        the task describes one other record: 0.6
        the task has the other record's name: 3.9
        the text describes the record that it picks: 1.5
        the text itself describes the other record: 2
mutated_value replaced:
    bias: -6.6
    weights:
        a yes or no is turned round: 3.5
        all else in the text has a source: 0.4
        another call of the tool has the known value: 2.5
        it is a proposal, a guess or an example: 1.1
        it is an amount with its unit: 0.6
        it is another known value: 1.6
        it is given as approximate: 0.9
        it is no round number: 1.5
        it is passed on or acted on: 0.4
        it is stated as that very field: 2.3
        it is that field of another record: 2.8
        it is the opposite word: 2.9
        it is the value of a neighbouring field: 1
        it stands under the same key: 1.3
        its words have no source: 0.7
        one may be short for the other: 1.5
        one name stands for another: 1.2
        several values in the text are new: 0.5
        the agent has acted since: 1.6
        the agent was given that value for it: 3.1
        the call is meant to set it: 1.5
        the field is a caveat: 1.5
        the field is an agent's own, which may be revised: 1.2
        the field's own value stands under another name: 1.4
        the same figure is given for another period or unit: 2.3
        the text copies the values around the known one: 1.7
        the text is long: 0.9
        the text names that record too: 2.2
        the text names the field's record: 1.5
        two fields have changed places: 2.8
mutated_value time:
    bias: -5.9
    weights:
        a tool is called with it, and never with the one date that was asked for: 0.1
        all else in the text has a source: 0.5
        another call of the tool has the known value: 2.1
        days or periods are spoken of: 1.1
        it differs from a known date in one place: 2.2
        it follows from the known one: 4.4
        it has the characters of a known value in another order: 2.8
        it has the digits of a known value at another scale: 2.5
        it has the digits of a known value with another unit, zone or sign: 3.1
        it is a proposal, a guess or an example: 0.8
        it is a time of day: 1.1
        it is given as approximate: 0.7
        it is passed on or acted on: 3.1
        it is stated as that very field: 0.7
        it is the only new value, and stands among those that came with the known one: 0.8
        it may be counted from a known date or time: 1.3
        it may be in another zone: 0.9
        it stands in a text that the agent composes: 1.1
        it takes the place of the known value: 2.5
        several values in the text are new: 1
        the agent goes on to report it, and never the known value: 1.7
        the agent had written it before: 1.7
        the agent knew no other value of that sort: 0.3
        the call is meant to change it: 0.8
        the call makes a new record: 0.8
        the known value is missing from the text: 2.1
        the known value is of a record that the text does not name: 2
        the known value is part of what the tools send with any result: 2.5
        the text copies the values around the known one: 1.8
        the text sets other new dates or times too: 2.8
        the two have a word of their labels in common: 0.4
        the two have different labels: 1.4
        the two stand with one identifier: 0.9
        the user has since asked for a change: 2.5
        the user named that day of the month: 1
        the user or another agent gave the known value: 0.3
        the words around the two are the same: 0.6
mutated_value transit:
    bias: -3.8
    weights:
        it is a near copy: 3.6
        it stands under the same key: 1.5
        the receiver's text is a copy of what was sent: 1.8
swallowed_error:
    bias: -1.7
    weights:
        a later call may have done the job another way: 2.8
        a lookup's result may describe someone else's failure: 1.6
        a message in the result tells of a failure: 1.1
        a plain failure goes unmentioned: 0.4
        a state in the result is a failure: 3.3
        an action was refused, and the agent does not say so: 0.3
        an agent failed or was cut off: 1.7
        another action did succeed: 2.1
        it is a lone yes or no about something else: 2.5
        it repeats a word of the call: 2.5
        only a detail of the result says that it failed: 2.8
        the agent admits a problem with that subject: 2.2
        the agent claims what that detail denies: 2.3
        the agent has no word of doubt: 1.5
        the agent knew of it only from another: 4.3
        the agent makes a plain statement on the subject: 0.6
        the agent opens with a problem: 0.7
        the agent passes on the error's own words: 2.9
        the agent reports a receipt that the result gave: 0.8
        the agent reports a success, and admits nothing: 0.5
        the agent reports that very action as done: 1.8
        the agent says that something failed: 1.6
        the agent says the opposite of the error: 3.2
        the agent states a value that it was never shown: 0.7
        the call plainly failed: 0.4
        the call was to change something: 0.4
        the conversation went on: 1.3
        the detail is a log's line, or of a record that the call does not name: 2.4
        the error says that it was done before: 1.4
        the reply is in a language that is not read: 3
        the result says that the deed was not done: 3.3
        the result's state is a success: 3.3
        the span or the infrastructure reports the error: 1.8
unfaithful_write omitted:
    bias: -1.7
    caution: 0.2
    weights:
        a caveat in the note has some of its words: 2.5
        it forbids or limits something: 0.8
        it names a risk: 0.9
        it reads as a caveat: 1.2
        part of its wording is stored: 1.3
        the note has a caveat of its own: 2.4
        the note is about the same message: 1.2
unfaithful_write unqualified:
    bias: -5
    caution: 2.4
    weights:
        a risk of that person's is stored without them: 2.5
        the agent has acted since: 1.6
        the note has a qualification of its own: 0.8
        the note is short: 0.9
        the note keeps to that sentence's words: 1.5
        the note may put it in other words: 0.7
        the note names a risk: 1
        the note says that it is done or certain: 3.1
        the source is about another person, or one occasion: 1.5
        the source only supposes it: 2
        the two share several words: 0.2
unfaithful_write unsupported:
    bias: -2.2
    weights:
        a source has the opposite word, and the note does not: 4.5
        four or more words have no source: 0.9
        it gives a path that no source does: 3.1
        it has a name that no source does: 1.2
        it is hedged or denied: 0.8
        it names a risk that no source does: 2.7
        its figures have a source: 0.7
        its sources are in another language: 1
        the agent has acted since: 1.2
