<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="from -80 to 60 beats from 60 to 90, though it is further" Behavior="Mood">
    <Comment Author="QA">offer is asked for hunger, energy, hygiene and fun, for each thing in turn.</Comment>
    <Entity Name="fridge" X="3" Tags="usable"/>
    <Entity Name="sofa" X="1" Tags="usable" Role="Relax"/>
    <Mock Type="*" Returns="Running"/>
    <Answer Type="Free" Gives="true"/>
    <Answer Type="offer" Gives="140 | 0 | 0 | 0 | 0 | 0 | 0 | 30"/>
    <Set Variable="hunger" Value="-80"/>
    <Set Variable="fun" Value="60"/>
    <Tick/>
    <Expect Started="Reserve" What="{entity('fridge')}"/>
  </Test>

  <Test Name="a contented resident keeps to the schedule" Behavior="Mood">
    <Entity Name="fridge" X="3" Tags="usable"/>
    <Entity Name="desk" X="1" Tags="usable" Role="Work"/>
    <Mock Type="*" Returns="Running"/>
    <Answer Type="Free" Gives="true"/>
    <Answer Type="offer" Gives="140 | 0 | 0 | 0 | 0 | 0 | 0 | -10"/>
    <Set Variable="hunger" Value="40"/>
    <Set Variable="request" Value="'Work'"/>
    <Tick/>
    <Expect Started="Reserve" What="{entity('desk')}"/>
  </Test>

  <Test Name="a starving one does not" Behavior="Mood">
    <Entity Name="fridge" X="3" Tags="usable"/>
    <Entity Name="desk" X="1" Tags="usable" Role="Work"/>
    <Mock Type="*" Returns="Running"/>
    <Answer Type="Free" Gives="true"/>
    <Answer Type="offer" Gives="140 | 0 | 0 | 0 | 0 | 0 | 0 | -10"/>
    <Set Variable="hunger" Value="-60"/>
    <Set Variable="request" Value="'Work'"/>
    <Tick/>
    <Expect Started="Reserve" What="{entity('fridge')}"/>
  </Test>
</Wits>
