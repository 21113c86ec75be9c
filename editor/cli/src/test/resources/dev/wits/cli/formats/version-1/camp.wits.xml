<?xml version="1.0" encoding="UTF-8"?>
<!-- A little of everything. -->
<Wits Version="1">
  <Project Name="Camp" Palettes="None" Scenario="Morning"/>
  <Enum Name="Mood" Values="Calm, Angry"/>
  <EventType Name="shout"><Parameter Name="loudness" Type="Float" Default="1"/></EventType>
  <FactType Name="stocks" Scope="Team"><Parameter Name="item" Type="String"/><Parameter Name="at" Type="Vector"/></FactType>
  <ActionType Name="Work" Help="Takes three ticks."><Parameter Name="Effort" Type="Float" Default="1"/></ActionType>

  <Blackboard Name="Camper">
    <Variable Name="wood" Type="Int" Default="2"/>
    <Variable Name="energy" Type="Float" Default="50"/>
    <Variable Name="mood" Type="Mood"/>
    <Variable Name="word" Type="String" Default="grüß dich"/>
    <Variable Name="home" Type="Vector" Default="1, 2"/>
    <Variable Name="friend" Type="Target"/>
    <Variable Name="pause" Type="Duration" Default="250ms"/>
    <Variable Name="job" Type="Behavior" Default="Chop"/>
    <Variable Name="tally" Type="Int[]" Default="1, 2, 3"/>
    <Variable Name="lit" Type="Bool" Scope="Team"/>
    <Variable Name="days" Type="Int" Scope="World"/>
  </Blackboard>

  <Machine Name="Day" Blackboard="Camper">
    <Transition When="energy &lt; -1000" To="Gone" Priority="1"/>
    <State Name="Up" Parallel="true">
      <History Name="Back" Deep="true"/>
      <State Name="Hands">
        <State Name="Busy">
          <OnEnter><AddFact Fact="stocks" item="bread" at="{home}"/></OnEnter>
          <Do><Run Behavior="Chores"/></Do>
          <Transition On="Success" To="Idle"/>
        </State>
        <State Name="Idle"><Transition After="0.2s..0.4s" To="Busy"/></State>
      </State>
      <State Name="Head"><Do><Run Behavior="Needs"/></Do></State>
      <Transition Event="shout" When="event.loudness > 2" To="Startled"/>
    </State>
    <State Name="Startled">
      <OnExit><Set Variable="mood" Value="mood == Mood.Calm ? Mood.Angry : Mood.Calm"/></OnExit>
      <Transition After="{pause}" To="Back"/>
    </State>
    <Final Name="Gone" Result="Failure"/>
  </Machine>

  <Tree Name="Chores" Blackboard="Camper">
    <Comment Author="Design" Date="2026-01-01">Wood first &amp; <![CDATA[<food>]]> later.</Comment>
    <Variable Name="rounds" Type="Int"/>
    <Sequence Id="round" Memory="true">
      <Set Variable="rounds" Value="rounds + 1"/>
      <Log Message="{word}, round {rounds} of {tally}"/>
      <Parallel Succeed="2">
        <Service Interval="0.3s"><Every><Set Variable="days" Value="days + 1"/></Every><Run Behavior="{job}"/></Service>
        <AlwaysSucceed><Timeout Duration="1s"><WaitFor Event="shout"/></Timeout></AlwaysSucceed>
        <Repeat Count="2"><Semaphore Key="axe" Scope="Team"><Run Behavior="Rest" Time="0.1s..0.3s"/></Semaphore></Repeat>
      </Parallel>
      <Selector Reactive="true">
        <Invert><Condition That="tally.size() > 0 || tally[-1] == 3"/></Invert>
        <Cooldown Duration="4s" Key="call" Scope="World"><Send Event="shout" loudness="3" To="{friend}"/></Cooldown>
        <Once><Set Variable="tally" Value="tally + wood"/></Once>
        <Rotate><Run Behavior="Errands"/><Run Behavior="Fire"/></Rotate>
      </Selector>
      <Random><Wait Duration="0.1s" Weight="2"/><Retry Attempts="3"><Chance Probability="0.8"/></Retry></Random>
      <Selector Shuffle="true"><AlwaysFail><Wait Duration="0.1s"/></AlwaysFail><Action Type="Work"/></Selector>
      <Choose><Trap That="wood >= 0" When="lit"/><RemoveFact Fact="stocks" item="milk"/></Choose>
      <Breakpoint Disabled="true"/>
    </Sequence>
    <Draft><Wait Duration="soon"/></Draft>
  </Tree>

  <Tree Name="Chop" Blackboard="Camper">
    <Sequence>
      <Pick Into="friend"><Target Type="Reference" TargetName="Nearest"/></Pick>
      <Action Id="chop" Type="Work" Effort="{clamp(energy / 10, 1, 5)}" While="energy > -500"/>
      <Set Variable="wood" Value="wood + 1"/>
      <OnExit><Set Variable="energy" Value="energy - 7.5"/></OnExit>
    </Sequence>
  </Tree>

  <Tree Name="Rest">
    <Parameter Name="time" Type="Duration" Default="1s"/>
    <Wait Duration="{time}"/>
  </Tree>

  <Utility Name="Needs" Blackboard="Camper" Momentum="1.25" Interval="0.2s">
    <Option Name="Nap" Cooldown="1s">
      <Consideration Type="Value" Of="energy" Max="60"><Curve Type="Linear" M="-1" B="1"/></Consideration>
      <Do><Sequence><Wait Duration="0.5s"/><Set Variable="energy" Value="energy + 10"/></Sequence></Do>
    </Option>
    <Option Name="Stroll" Weight="0.3">
      <Target Type="PositionPicker" Points="Ring" Radius="3" Count="4"><Picker Type="WeightBasedRandom"/></Target>
      <Consideration Type="Distance" Max="5"/>
      <Do><Set Variable="home" Value="candidate.position"/></Do>
    </Option>
  </Utility>

  <Target Name="Nearest" Type="EntityPicker" Blackboard="Camper">
    <Filters><Filter Type="Side" Relation="Ally"/><Filter Type="Geometry" Radius="12"/></Filters>
    <Picker Type="Best"><Consideration Type="Reference" ConsiderationName="Near"/></Picker>
  </Target>
  <Consideration Name="Near" Type="Distance" Max="20"><Curve M="-1" B="1"/></Consideration>

  <Htn Name="Errands" Blackboard="Camper">
    <Variable Name="want" Type="String"/>
    <Variable Name="shop" Type="Vector"/>
    <Method Name="Shop">
      <Branch><AnyOrder><Task Method="Buy"><Set Variable="want" Value="'bread'"/></Task><Wait Duration="0.2s"/></AnyOrder></Branch>
    </Method>
    <Method Name="Buy">
      <Branch Name="Pay" When="wood > 0">
        <FindFact Fact="stocks" item="{want}" atInto="{shop}"/>
        <Action Name="Walk" Type="Work" Effort="{shop.length}"/>
        <Set Variable="wood" Value="wood - 1"/>
      </Branch>
    </Method>
  </Htn>

  <Goap Name="Fire" Blackboard="Camper">
    <Goal Name="Be warm" That="lit"/>
    <Step Name="Gather" Cost="2"><Wait Duration="0.3s"/><Effects><Set Variable="wood" Value="4"/></Effects></Step>
    <Step Name="Light" When="wood >= 4"><Action Type="Work"/><Effects><Set Variable="lit" Value="true"/></Effects></Step>
  </Goap>

  <Archetype Name="Scout" Behavior="Day">
    <Set Variable="energy" Value="80"/>
    <Variant Name="Hard"><Set Variable="energy" Value="energy * 2"/></Variant>
  </Archetype>

  <Scenario Name="Morning" TickTime="0.1s" Seed="1">
    <Entity Name="ann" Side="Blue" X="1" Archetype="Scout"/>
    <Marker Name="well" X="4" Y="2"/>
  </Scenario>

  <Test Name="chops wood" Behavior="Chop" TickTime="0.1s">
    <Entity Name="self" Side="Blue"/>
    <Entity Name="bob" Side="Blue" X="2"/>
    <Mock Type="Work" Returns="Running, Success"/>
    <Tick/>
    <SaveAndRestore/>
    <Expect Status="Running" Started="Work" Effort="5" That="friend.name == 'bob'"/>
    <Advance Duration="0.1s"/>
    <Expect Status="Success" That="wood == 3 &amp;&amp; energy == 42.5"/>
  </Test>

  <Test Name="gathers before it lights" Behavior="Fire">
    <Tick/>
    <Expect Plan="Gather, Light"/>
  </Test>

  <Layout>
    <Graph Of="Day"><Box For="Startled" X="640" Y="80"/></Graph>
    <Graph Of="Chop"><Frame Name="Hard work" Around="chop"/><Note Near="chop" X="160" Y="0">Too slow?</Note></Graph>
  </Layout>
</Wits>
