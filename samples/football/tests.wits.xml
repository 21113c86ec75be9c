<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="the passer gives up after three seconds, and runs" Behavior="Passer" Mark="8, 13">
    <Comment Author="QA">The play starts on the first tick.</Comment>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="live" Value="true"/>
    <Advance Duration="3s"/>
    <Expect Trace="" That="called == self"/>
    <Tick/>
    <Expect Started="MoveTo" To="17, 13"/>
  </Test>

  <Test Name="the passer throws ahead of whoever raised the flag" Behavior="Passer">
    <Entity Name="left" X="12" Y="3"/>
    <Answer Type="intercept" Gives="15, 3"/>
    <Set Variable="live" Value="true"/>
    <Set Variable="holder" Value="self"/>
    <Advance Duration="2s"/>
    <Set Variable="open" Value="entity('left')"/>
    <Tick/>
    <Expect That="holder == null &amp;&amp; landing.position.x == 15"/>
  </Test>

  <Test Name="a receiver raises the flag only when it is clear" Behavior="Receiver">
    <Entity Name="self" X="9"/>
    <Mock Type="*" Returns="Running"/>
    <Answer Type="headcount" Gives="1 | 0"/>
    <Set Variable="called" Value="self"/>
    <Tick/>
    <Expect That="open == null"/>
    <Tick/>
    <Expect That="open == self"/>
  </Test>
</Wits>
