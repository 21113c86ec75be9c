<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <EventType Name="report" Help="A squad tells its commander how it fares.">
    <Parameter Name="news" Type="String"/>
  </EventType>

  <Tree Name="Commander">
    <Comment Author="Design">Thinks every two seconds. Orders go down through Deploy, and reports come up as events.</Comment>
    <Service Id="review" Name="Review" Interval="2s">
      <Every>
        <Action Id="fill-the-objectives" Name="Fill the objectives" Type="Deploy"/>
      </Every>
      <Repeat Id="listen" Name="Listen">
        <Sequence Id="one-report" Name="One report">
          <WaitFor Id="hear" Name="Hear" Event="report"/>
          <Log Id="note-it" Name="Note it" Message="{event.sender.name} {event.news}"/>
        </Sequence>
      </Repeat>
    </Service>
  </Tree>

  <Tree Name="Flag">
    <Comment Author="Design">An objective is an agent that asks for squads. Change a flag's Worth in the scenario, and the fight moves.</Comment>
    <Parameter Name="Worth" Type="Float" Default="1" Help="Its priority."/>
    <Variable Name="owner" Type="String"/>
    <Parallel Id="for-both-sides" Name="For both sides">
      <Run Id="for-blue" Name="For blue" Behavior="Contest" Side="Blue" Foe="Red" Worth="{Worth}" Owner="owner"/>
      <Run Id="for-red" Name="For red" Behavior="Contest" Side="Red" Foe="Blue" Worth="{Worth}" Owner="owner"/>
    </Parallel>
  </Tree>

  <Tree Name="Contest">
    <Comment Author="Design">What a flag asks of one side. An objective is open while its guard holds.</Comment>
    <Parameter Name="Side" Type="String"/>
    <Parameter Name="Foe" Type="String"/>
    <Parameter Name="Worth" Type="Float"/>
    <Parameter Name="Owner" Type="String" Direction="InOut"/>
    <Sensors>
      <Sequence Id="capture" Name="Capture" While="Owner != Side &amp;&amp; headcount(Side, self, 4) > 0 &amp;&amp; headcount(Foe, self, 4) == 0">
        <Wait Id="hold-it" Name="Hold it" Duration="3s"/>
        <Set Id="raise-the-flag" Name="Raise the flag" Variable="Owner" Value="Side"/>
        <Log Id="say-so" Name="Say so" Message="{Side} takes it."/>
      </Sequence>
    </Sensors>
    <Repeat Id="ask" Name="Ask">
      <Choose Id="what-is-needed" Name="What is needed" Reactive="true">
        <Action Id="take-it" Name="Take it" While="Owner != Side" Type="Objective" Side="{Side}" Priority="{Worth}" Capacity="4"/>
        <Action Id="defend-it" Name="Defend it" While="headcount(Foe, self, 10) > 0" Type="Objective" Side="{Side}" Priority="{Worth + 1}" Capacity="4"/>
        <Action Id="guard-it" Name="Guard it" Type="Objective" Side="{Side}" Priority="{Worth - 5}" Capacity="4"/>
      </Choose>
    </Repeat>
  </Tree>
</Wits>
