<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="a sentry goes back to its rest after a search" Behavior="Sentry">
    <Comment Author="QA">States lists the innermost states that are active.</Comment>
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="MoveTo" Returns="Success Running"/>
    <Mock Type="*" Returns="Success"/>
    <Tick/>
    <Expect States="Rest"/>
    <Send Event="noise" position="8, 3"/>
    <Tick/>
    <Expect States="Search" Started="MoveTo" To="8, 3"/>
    <Advance Duration="8.5s"/>
    <Expect States="Rest"/>
  </Test>

  <Test Name="a sentry fights until it is badly hit, then hides" Behavior="Sentry">
    <Entity Name="self" Side="Blue" health="100" sightRange="10"/>
    <Entity Name="intruder" Side="Red" X="5" Tags="armed" health="100"/>
    <Marker Name="cover" X="-3"/>
    <Mock Type="wallBetween" Returns="Success"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('intruder')"/>
    <Send Event="hit" damage="20" position="5, 0"/>
    <Tick/>
    <Expect States="Fight"/>
    <Entity Name="self" health="40"/>
    <Send Event="hit" damage="20" position="5, 0"/>
    <Tick/>
    <Expect States="Hide" Started="MoveTo" To="-3, 0"/>
  </Test>

  <Test Name="a sniper ignores a noise, but not a hit" Archetype="Sniper">
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Send Event="noise" position="8, 3"/>
    <Tick/>
    <Expect States="Walk"/>
    <Send Event="hit" damage="20" position="5, 0"/>
    <Tick/>
    <Expect States="Search" Started="MoveTo" To="5, 0" Within="7"/>
  </Test>

  <Test Name="a grunt is a poor shot" Archetype="Grunt">
    <Expect That="accuracy == 0.5"/>
  </Test>

  <Test Name="an elite is sharper on Hard, as any grunt is" Archetype="Elite" Variant="Hard">
    <Expect That="accuracy > 0.9 &amp;&amp; damage == 16"/>
  </Test>

  <Test Name="a sniper is also quicker on Hard" Archetype="Sniper" Variant="Hard">
    <Expect That="accuracy == 1 &amp;&amp; aimTime == 1"/>
  </Test>
</Wits>
