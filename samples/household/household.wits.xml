<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Household"/>

  <Scenario Name="Home" Level="household.map">
    <Comment Author="Design">A day lasts two minutes. Add a thing, say what it offers and which job uses it, and the residents take it up.</Comment>
    <Entity Name="resident-1" Side="Blue" X="5" Y="5" Behavior="Resident"/>
    <Entity Name="resident-2" Side="Green" X="11" Y="6" Behavior="Resident" Appetite="1.4"/>
    <Entity Name="resident-3" Side="Yellow" X="17" Y="5" Behavior="Resident" Appetite="0.7"/>
    <Entity Name="fridge" X="4" Y="2" Facing="90" Behavior="Thing" Tags="prop" Activity="eat" Job="Eat" Need="hunger" Amount="120" Places="1, -0.6; 1, 0.6"/>
    <Entity Name="biscuits" X="9" Y="12" Facing="180" Behavior="Thing" Tags="prop" Activity="eat" Job="Snack" Need="hunger" Amount="30"/>
    <Entity Name="shower" X="10" Y="2" Behavior="Thing" Tags="prop" Activity="wash" Job="Wash" Need="hygiene" Amount="130"/>
    <Entity Name="desk-1" X="14" Y="12" Behavior="Thing" Tags="prop" Activity="work" Job="Work" Need="fun" Amount="-10"/>
    <Entity Name="desk-2" X="19" Y="12" Facing="180" Behavior="Thing" Tags="prop" Activity="work" Job="Work" Need="fun" Amount="-10"/>
    <Entity Name="bed-1" Side="Blue" X="16" Y="2" Behavior="Bed" Tags="prop"/>
    <Entity Name="bed-2" Side="Green" X="19" Y="2" Behavior="Bed" Tags="prop"/>
    <Entity Name="bed-3" Side="Yellow" X="19" Y="6" Behavior="Bed" Tags="prop"/>
    <Entity Name="sofa" X="3" Y="12" Facing="-90" Behavior="Sofa" Tags="prop"/>
  </Scenario>

  <Tree Name="Sofa">
    <Comment Author="Design">Three seats in a row. Turn the sofa in the scenario, and they turn with it.</Comment>
    <Action Id="offer-seats" Name="Offer seats" Type="OfferSlots" Activity="relax" At="1, -1.4; 1, 0; 1, 1.4" Behavior="Relax" Needs="fun" Amounts="70"/>
  </Tree>

  <Tree Name="Bed">
    <Comment Author="Design">Only for the resident of its own colour.</Comment>
    <Action Id="offer-a-place" Name="Offer a place" Type="OfferSlots" Activity="sleep" At="1, 0" Behavior="Sleep" Needs="energy" Amounts="120" For="{slotUser().side == self.side}"/>
  </Tree>

  <Tree Name="Thing">
    <Comment Author="Design">Does something for one need. It has one slot in front of it, unless it is given other places.</Comment>
    <Parameter Name="Activity" Type="String"/>
    <Parameter Name="Job" Type="Behavior"/>
    <Parameter Name="Need" Type="String"/>
    <Parameter Name="Amount" Type="Float"/>
    <Parameter Name="Places" Type="Vector[]" Default="1, 0"/>
    <Action Id="offer-a-place" Name="Offer a place" Type="OfferSlots" Activity="{Activity}" At="{Places}" Facing="180" Behavior="{Job}" Needs="{[Need]}" Amounts="{[Amount]}"/>
  </Tree>

  <Tree Name="Eat" Blackboard="Needs">
    <Comment Author="Design">A meal.</Comment>
    <Sensors>
      <Set Id="fill-up" Name="Fill up" Variable="hunger" Value="min(100, hunger + deltaTime * 24)"/>
    </Sensors>
    <Wait Id="take-the-time" Name="Take the time" Duration="4.5s..5.5s"/>
  </Tree>

  <Tree Name="Snack" Blackboard="Needs">
    <Comment Author="Design">Quick, but it does little.</Comment>
    <Sensors>
      <Set Id="nibble" Name="Nibble" Variable="hunger" Value="min(100, hunger + deltaTime * 15)"/>
    </Sensors>
    <Wait Id="take-the-time" Name="Take the time" Duration="2s"/>
  </Tree>

  <Tree Name="Sleep" Blackboard="Needs">
    <Comment Author="Design">A nap. A night is several in a row.</Comment>
    <Sensors>
      <Set Id="rest" Name="Rest" Variable="energy" Value="min(100, energy + deltaTime * 10)"/>
    </Sensors>
    <Wait Id="take-the-time" Name="Take the time" Duration="12s"/>
  </Tree>

  <Tree Name="Wash" Blackboard="Needs">
    <Comment Author="Design">A shower.</Comment>
    <Sensors>
      <Set Id="get-clean" Name="Get clean" Variable="hygiene" Value="min(100, hygiene + deltaTime * 33)"/>
    </Sensors>
    <Wait Id="take-the-time" Name="Take the time" Duration="4s"/>
  </Tree>

  <Tree Name="Relax" Blackboard="Needs">
    <Comment Author="Design">Any pastime.</Comment>
    <Sensors>
      <Set Id="enjoy-it" Name="Enjoy it" Variable="fun" Value="min(100, fun + deltaTime * 12)"/>
    </Sensors>
    <Wait Id="take-the-time" Name="Take the time" Duration="4s..7s"/>
  </Tree>

  <Tree Name="Work" Blackboard="Needs">
    <Comment Author="Design">Nobody would, if the schedule did not ask.</Comment>
    <Sensors>
      <Set Id="get-bored" Name="Get bored" Variable="fun" Value="max(-100, fun - deltaTime)"/>
    </Sensors>
    <Wait Id="take-the-time" Name="Take the time" Duration="6s..10s"/>
  </Tree>
</Wits>
