<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="from -80 to 60 beats from 60 to 90, though it is further" Behavior="Mood">
    <Comment Author="QA">offer is asked for hunger, energy, hygiene and fun, for each thing in turn.</Comment>
    <Entity Name="fridge" X="3"/>
    <Entity Name="sofa" X="1"/>
    <Mock Type="UseSlot" Returns="Running"/>
    <Answer Type="FreeSlot" Gives="true"/>
    <Answer Type="offer" Gives="140 | 0 | 0 | 0 | 0 | 0 | 0 | 30"/>
    <Set Variable="hunger" Value="-80"/>
    <Set Variable="fun" Value="60"/>
    <Tick/>
    <Expect Started="UseSlot" What="{entity('fridge')}"/>
  </Test>

  <Test Name="a contented resident keeps to the schedule" Behavior="Mood">
    <Entity Name="fridge" X="3"/>
    <Entity Name="desk" X="1"/>
    <Mock Type="UseSlot" Returns="Running"/>
    <Answer Type="FreeSlot" Gives="true"/>
    <Answer Type="offer" Gives="140 | 0 | 0 | 0 | 0 | 0 | 0 | -10"/>
    <Answer Type="freeSlots" Gives="0 | 1"/>
    <Set Variable="hunger" Value="40"/>
    <Set Variable="request" Value="'work'"/>
    <Tick/>
    <Expect Started="UseSlot" What="{entity('desk')}"/>
  </Test>

  <Test Name="a starving one does not" Behavior="Mood">
    <Entity Name="fridge" X="3"/>
    <Entity Name="desk" X="1"/>
    <Mock Type="UseSlot" Returns="Running"/>
    <Answer Type="FreeSlot" Gives="true"/>
    <Answer Type="offer" Gives="140 | 0 | 0 | 0 | 0 | 0 | 0 | -10"/>
    <Answer Type="freeSlots" Gives="0 | 1"/>
    <Set Variable="hunger" Value="-60"/>
    <Set Variable="request" Value="'work'"/>
    <Tick/>
    <Expect Started="UseSlot" What="{entity('fridge')}"/>
  </Test>

  <Test Name="at its slot it does what the slot says" Behavior="Mood">
    <Comment Author="QA">Without a mock, UseSlot is at its slot at once.</Comment>
    <Entity Name="fridge" X="3"/>
    <Answer Type="FreeSlot" Gives="true"/>
    <Answer Type="offer" Gives="0"/>
    <Answer Type="slotThing" Gives="fridge"/>
    <Answer Type="slotBehavior" Gives="Eat"/>
    <Advance Duration="4s"/>
    <Expect That="hunger > 90"/>
  </Test>
</Wits>
