<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="builds up for at least 15 s, holds, fades and relaxes" Behavior="Director">
    <Comment Author="QA">With no leader in the test, it spawns nothing.</Comment>
    <Advance Duration="10s"/>
    <Set Variable="intensity" Value="1"/>
    <Advance Duration="1s"/>
    <Expect States="BuildUp"/>
    <Advance Duration="4.5s"/>
    <Set Variable="intensity" Value="1"/>
    <Advance Duration="2.9s"/>
    <Expect States="Hold"/>
    <Advance Duration="2.3s"/>
    <Expect States="Fade"/>
    <Advance Duration="10s"/>
    <Expect States="Relax"/>
    <Advance Duration="29s"/>
    <Expect States="Relax" That="intensity == 0"/>
    <Advance Duration="16.5s"/>
    <Expect States="BuildUp"/>
  </Test>

  <Test Name="intensity decays in 30 s" Behavior="Director">
    <Set Variable="intensity" Value="1"/>
    <Advance Duration="15s"/>
    <Expect That="abs(intensity - 0.5) &lt; 0.01"/>
    <Advance Duration="15.1s"/>
    <Expect That="intensity == 0"/>
  </Test>

  <Test Name="harm raises the intensity" Behavior="Survivor">
    <Mock Type="*" Returns="Running"/>
    <Send Event="hit" damage="9" position="1, 0"/>
    <Tick/>
    <Expect That="abs(intensity - 0.1) &lt; 0.001"/>
  </Test>
</Wits>
