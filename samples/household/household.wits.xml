<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Household"/>

  <Scenario Name="Home" Level="household.map">
    <Comment Author="Design">A day lasts two minutes. Add a thing, say what it offers and which job uses it, and the residents take it up.</Comment>
    <Entity Name="resident-1" Side="Blue" X="5" Y="5" Behavior="Resident"/>
    <Entity Name="resident-2" Side="Green" X="11" Y="6" Behavior="Resident" Appetite="1.4"/>
    <Entity Name="resident-3" Side="Yellow" X="17" Y="5" Behavior="Resident" Appetite="0.7"/>
    <Entity Name="fridge" X="2" Y="2" Behavior="Thing" Need="hunger" Amount="120" Job="Eat" Role="Eat" Tags="usable"/>
    <Entity Name="biscuits" X="9" Y="13" Behavior="Thing" Need="hunger" Amount="30" Job="Snack" Role="Snack" Tags="usable"/>
    <Entity Name="bed-1" X="16" Y="2" Behavior="Thing" Need="energy" Amount="140" Job="Sleep" Role="Sleep" Tags="usable"/>
    <Entity Name="bed-2" X="19" Y="2" Behavior="Thing" Need="energy" Amount="140" Job="Sleep" Role="Sleep" Tags="usable"/>
    <Entity Name="bed-3" X="19" Y="6" Behavior="Thing" Need="energy" Amount="140" Job="Sleep" Role="Sleep" Tags="usable"/>
    <Entity Name="shower" X="11" Y="2" Behavior="Thing" Need="hygiene" Amount="130" Job="Wash" Role="Wash" Tags="usable"/>
    <Entity Name="sofa" X="3" Y="12" Behavior="Thing" Need="fun" Amount="70" Job="Relax" Role="Relax" Tags="usable"/>
    <Entity Name="piano" X="6" Y="10" Behavior="Thing" Need="fun" Amount="50" Job="Relax" Role="Relax" Tags="usable"/>
    <Entity Name="desk-1" X="15" Y="12" Behavior="Thing" Need="fun" Amount="-10" Job="Work" Role="Work" Tags="usable"/>
    <Entity Name="desk-2" X="19" Y="12" Behavior="Thing" Need="fun" Amount="-10" Job="Work" Role="Work" Tags="usable"/>
  </Scenario>

  <EventType Name="instructions" Help="A thing tells its user how it is used.">
    <Parameter Name="job" Type="Behavior"/>
  </EventType>

  <Tree Name="Thing">
    <Comment Author="Design">Advertises what it does for a need, and carries the behaviour that uses it.</Comment>
    <Parameter Name="Need" Type="String"/>
    <Parameter Name="Amount" Type="Float"/>
    <Parameter Name="Job" Type="Behavior"/>
    <Parallel Id="all-at-once" Name="All at once" Restart="true">
      <Action Id="advertise" Name="Advertise" Type="Advertise" Need="{Need}" Amount="{Amount}"/>
      <Sequence Id="be-used" Name="Be used">
        <WaitFor Id="wait-for-a-user" Name="Wait for a user" Event="use"/>
        <Send Id="say-how" Name="Say how" Event="instructions" To="{event.sender}" job="{Job}"/>
      </Sequence>
    </Parallel>
  </Tree>

  <Tree Name="Eat" Blackboard="Needs">
    <Comment Author="Design">A meal.</Comment>
    <Service Id="while-it-lasts" Name="While it lasts">
      <Every>
        <Set Id="fill-up" Name="Fill up" Variable="hunger" Value="clamp(hunger + deltaTime * 24, -100, 100)"/>
      </Every>
      <Wait Id="take-the-time" Name="Take the time" Duration="4.5s..5.5s"/>
    </Service>
  </Tree>

  <Tree Name="Snack" Blackboard="Needs">
    <Comment Author="Design">Quick, but it does little.</Comment>
    <Service Id="while-it-lasts" Name="While it lasts">
      <Every>
        <Set Id="nibble" Name="Nibble" Variable="hunger" Value="clamp(hunger + deltaTime * 15, -100, 100)"/>
      </Every>
      <Wait Id="take-the-time" Name="Take the time" Duration="2s"/>
    </Service>
  </Tree>

  <Tree Name="Sleep" Blackboard="Needs">
    <Comment Author="Design">A nap. A night is several in a row.</Comment>
    <Service Id="while-it-lasts" Name="While it lasts">
      <Every>
        <Set Id="rest" Name="Rest" Variable="energy" Value="clamp(energy + deltaTime * 10, -100, 100)"/>
      </Every>
      <Wait Id="take-the-time" Name="Take the time" Duration="14s"/>
    </Service>
  </Tree>

  <Tree Name="Wash" Blackboard="Needs">
    <Comment Author="Design">A shower.</Comment>
    <Service Id="while-it-lasts" Name="While it lasts">
      <Every>
        <Set Id="get-clean" Name="Get clean" Variable="hygiene" Value="clamp(hygiene + deltaTime * 33, -100, 100)"/>
      </Every>
      <Wait Id="take-the-time" Name="Take the time" Duration="4s"/>
    </Service>
  </Tree>

  <Tree Name="Relax" Blackboard="Needs">
    <Comment Author="Design">Any pastime.</Comment>
    <Service Id="while-it-lasts" Name="While it lasts">
      <Every>
        <Set Id="enjoy-it" Name="Enjoy it" Variable="fun" Value="clamp(fun + deltaTime * 12, -100, 100)"/>
      </Every>
      <Wait Id="take-the-time" Name="Take the time" Duration="4s..7s"/>
    </Service>
  </Tree>

  <Tree Name="Work" Blackboard="Needs">
    <Comment Author="Design">Nobody would, if the schedule did not ask.</Comment>
    <Service Id="while-it-lasts" Name="While it lasts">
      <Every>
        <Set Id="get-bored" Name="Get bored" Variable="fun" Value="clamp(fun - deltaTime * 1, -100, 100)"/>
      </Every>
      <Wait Id="take-the-time" Name="Take the time" Duration="6s..10s"/>
    </Service>
  </Tree>
</Wits>
