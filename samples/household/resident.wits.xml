<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Blackboard Name="Needs">
    <Comment Author="Design">Each need runs from -100, desperate, to 100, content. Plot one on the timeline.</Comment>
    <Variable Name="hunger" Type="Float" Default="0"/>
    <Variable Name="energy" Type="Float" Default="80"/>
    <Variable Name="hygiene" Type="Float" Default="20"/>
    <Variable Name="fun" Type="Float" Default="40"/>
    <Variable Name="hour" Type="Float"/>
    <Variable Name="request" Type="String"/>
  </Blackboard>

  <Tree Name="Resident" Blackboard="Needs">
    <Comment Author="Design">It knows nothing of fridges or beds: only its needs, and what things offer.</Comment>
    <Parameter Name="Appetite" Type="Float" Default="1" Help="How fast it gets hungry."/>
    <Sensors>
      <Set Id="hunger" Name="Hunger" Variable="hunger" Value="max(-100, hunger - deltaTime * 2 * Appetite)"/>
      <Set Id="energy" Name="Energy" Variable="energy" Value="max(-100, energy - deltaTime * 1.2)"/>
      <Set Id="hygiene" Name="Hygiene" Variable="hygiene" Value="max(-100, hygiene - deltaTime * 1.2)"/>
      <Set Id="fun" Name="Fun" Variable="fun" Value="max(-100, fun - deltaTime * 1.3)"/>
      <Run Id="keep-the-schedule" Name="Keep the schedule" Behavior="Schedule"/>
    </Sensors>
    <Run Id="do-the-best-thing" Name="Do the best thing" Behavior="Mood"/>
  </Tree>

  <Tree Name="Schedule" Blackboard="Needs">
    <Comment Author="Design">A request is only a small bonus, so a pressing need still comes first.</Comment>
    <Sequence Id="what-is-due" Name="What is due">
      <Set Id="read-the-clock" Name="Read the clock" Variable="hour" Value="(7 + time / 5) % 24"/>
      <Choose Id="by-the-hour" Name="By the hour">
        <Set Id="night" Name="Night" When="hour >= 22 || hour &lt; 5" Variable="request" Value="'sleep'"/>
        <Set Id="office-hours" Name="Office hours" When="hour >= 9 &amp;&amp; hour &lt; 16" Variable="request" Value="'work'"/>
        <Set Id="free-time" Name="Free time" Variable="request" Value="''"/>
      </Choose>
    </Sequence>
  </Tree>

  <Utility Name="Mood" Blackboard="Needs">
    <Comment Author="Design">Scores the mood that each thing would leave it in, through a curve for each need, less the walk.</Comment>
    <Option Id="use-something" Name="Use something" Weight="0" Interruptible="false">
      <Target Type="EntityPicker">
        <Filters>
          <Filter Id="free-slot" Type="FreeSlot"/>
        </Filters>
      </Target>
      <Consideration Name="Hunger after" Type="Value" Of="hunger + offer(candidate, 'hunger')" Min="-100" Max="100" As="Addend">
        <Curve Type="Polynomial" M="-1" K="2" C="1" B="1"/>
      </Consideration>
      <Consideration Name="Energy after" Type="Value" Of="energy + offer(candidate, 'energy')" Min="-100" Max="100" As="Addend">
        <Curve Type="Polynomial" M="1" K="3" C="1" B="1"/>
      </Consideration>
      <Consideration Name="Hygiene after" Type="Value" Of="hygiene + offer(candidate, 'hygiene')" Min="-100" Max="100" As="Addend" Scale="0.8">
        <Curve Type="Polynomial" M="-1" K="2" C="1" B="1"/>
      </Consideration>
      <Consideration Name="Fun after" Type="Value" Of="fun + offer(candidate, 'fun')" Min="-100" Max="100" As="Addend" Scale="0.8">
        <Curve Type="Polynomial" M="-1" K="2" C="1" B="1"/>
      </Consideration>
      <Consideration Name="Near" Type="Distance" Max="25" As="Addend" Scale="0.05">
        <Curve Type="Linear" M="-1" B="1"/>
      </Consideration>
      <Consideration Name="On the schedule" Type="Value" Of="request == '' ? 0 : freeSlots(candidate, request)" As="Addend" Scale="0.25"/>
      <Do>
        <Control Id="use-it" Name="Use it" Type="UseSlot" What="{candidate}" Speed="3.5">
          <Sequence Id="at-the-slot" Name="At the slot">
            <Log Id="say-so" Name="Say so" Message="{slotBehavior()} at {slotThing().name}"/>
            <Run Id="do-the-job" Name="Do the job" Behavior="{slotBehavior()}"/>
          </Sequence>
        </Control>
      </Do>
    </Option>
  </Utility>
</Wits>
