<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="patrols its own route when all is quiet" Behavior="Guard" Route="north wall">
    <Comment Author="QA">Tests need no game: mocks stand in for its actions, and the test says who is where.</Comment>
    <Entity Name="self" health="100"/>
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Tick/>
    <Expect Started="NextMarker" Route="north wall"/>
    <Expect Started="MoveTo" Speed="2" Status="Running"/>
  </Test>

  <Test Name="looks around at each post" Behavior="Patrol">
    <Mock Type="MoveTo" Returns="Running Success"/>
    <Mock Type="*" Returns="Success"/>
    <Tick/>
    <Expect Trace="start:NextMarker tick:NextMarker success:NextMarker start:MoveTo tick:MoveTo"/>
    <Tick/>
    <Expect Trace="tick:MoveTo success:MoveTo start:LookAround tick:LookAround success:LookAround" Status="Success"/>
  </Test>

  <Test Name="hurries to a noise" Behavior="Guard">
    <Entity Name="self" health="100"/>
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Tick/>
    <Send Event="noise" position="8, 3"/>
    <Tick/>
    <Expect Started="MoveTo" To="8, 3" Speed="3.5"/>
  </Test>

  <Test Name="gives up a search after ten seconds" Behavior="Guard">
    <Entity Name="self" health="100"/>
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Send Event="noise" position="8, 3"/>
    <Advance Duration="10s"/>
    <Expect That="lead != null"/>
    <Tick/>
    <Expect That="lead == null" Started="MoveTo" Speed="2"/>
  </Test>

  <Test Name="stares at a glimpse, and then searches where it was" Behavior="Guard">
    <Entity Name="self" health="100"/>
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Output Type="Recall" Place="{vector(6, 2)}" Confidence="0.3"/>
    <Tick/>
    <Expect Started="LookAt" At="6, 2"/>
    <Output Type="Recall" Place="{null}" Confidence="0"/>
    <Tick/>
    <Expect Started="MoveTo" To="6, 2" Speed="3.5"/>
  </Test>

  <Test Name="chases an enemy into range, then fires ahead of it" Behavior="Guard">
    <Entity Name="self" health="100"/>
    <Entity Name="intruder" X="9" health="100"/>
    <Mock Type="FindEnemy" Returns="Success"/>
    <Mock Type="MoveTo" Returns="Running Success"/>
    <Mock Type="*" Returns="Running"/>
    <Answer Type="intercept" Gives="9, 1"/>
    <Set Variable="enemy" Value="entity('intruder')"/>
    <Tick/>
    <Expect Started="MoveTo" To="{enemy}" Within="7"/>
    <Tick/>
    <Expect Started="Shoot" At="{enemy}" Toward="9, 1"/>
  </Test>

  <Test Name="searches where it last saw the enemy" Behavior="Guard">
    <Entity Name="self" health="100"/>
    <Entity Name="intruder" X="9" Y="4" health="100"/>
    <Mock Type="FindEnemy" Returns="Success Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('intruder')"/>
    <Tick/>
    <Entity Name="intruder" X="20"/>
    <Set Variable="enemy" Value="null"/>
    <Tick/>
    <Expect Started="MoveTo" To="9, 4" Speed="3.5"/>
  </Test>

  <Test Name="breaks off a fight when hurt" Behavior="Guard">
    <Entity Name="self" health="45"/>
    <Entity Name="intruder" X="9" health="100"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('intruder')"/>
    <Tick/>
    <Expect Started="MoveTo" To="{enemy}"/>
    <Entity Name="self" health="44"/>
    <Tick/>
    <Expect Started="FindMarker" Marker="infirmary"/>
    <Expect Started="MoveTo" Speed="4.5"/>
  </Test>

  <Test Name="ignores noises until it has healed" Behavior="Guard">
    <Entity Name="self" health="20"/>
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="MoveTo" Returns="Success Running"/>
    <Mock Type="*" Returns="Running"/>
    <Tick/>
    <Expect Started="LockDoor" Door="infirmary door"/>
    <Expect Started="Heal"/>
    <Entity Name="self" health="80"/>
    <Send Event="noise" position="8, 3"/>
    <Tick Count="5"/>
    <Expect Started="MoveTo" Speed="4.5"/>
    <Mock Type="Heal" Returns="Success"/>
    <Tick Count="2"/>
    <Expect Started="MoveTo" To="8, 3"/>
  </Test>

  <Test Name="counts a fallen enemy for the team" Behavior="Guard">
    <Entity Name="self" health="100"/>
    <Mock Type="FindEnemy" Returns="Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="lead" Value="vector(3, 0)"/>
    <Tick/>
    <Expect That="victories == 0"/>
    <Send Event="felled" victim="intruder"/>
    <Tick/>
    <Expect That="victories == 1 &amp;&amp; lead == null"/>
  </Test>
</Wits>
