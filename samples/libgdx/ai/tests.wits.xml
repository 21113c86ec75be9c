<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="a hen squawks and runs when the fox is near" Behavior="Hen">
    <Mock Type="*" Returns="Running"/>
    <Entity Name="fox" X="10" Y="0"/>
    <Set Variable="fox" Value="entity('fox')"/>
    <Tick/>
    <Entity Name="fox" X="3"/>
    <Tick/>
    <Expect Trace="start:Stroll tick:Stroll abort:Stroll start:RunFrom tick:RunFrom" Sent="squawk"/>
  </Test>

  <Test Name="a dog gives up a long chase" Behavior="Dog">
    <Mock Type="*" Returns="Running"/>
    <Entity Name="fox" X="3" Y="0"/>
    <Set Variable="fox" Value="entity('fox')"/>
    <Tick/>
    <Expect States="Chase"/>
    <Advance Duration="3s"/>
    <Expect States="Rest"/>
  </Test>
</Wits>
