<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="a trooper with an empty gun reloads before it fires" Behavior="TrooperPlans">
    <Comment Author="QA">Plan lists the steps that were planned. The Plan panel can start from this test's scene.</Comment>
    <Entity Name="foe" X="5" health="100" size="0.4"/>
    <Entity Name="self" size="0.4"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('foe')"/>
    <Set Variable="ammo" Value="0"/>
    <Tick/>
    <Expect Plan="Reload, Use an ability, Tell the team"/>
    <SaveAndRestore/>
    <Advance Duration="1.6s"/>
    <Expect Started="Shoot" At="{enemy}" That="ammo == 5"/>
  </Test>

  <Test Name="a trooper turns on an enemy that the team has wounded" Behavior="TrooperPlans">
    <Entity Name="near" X="3" health="100" size="0.4"/>
    <Entity Name="weak" X="8" health="20" size="0.4"/>
    <Entity Name="self" size="0.4"/>
    <Mock Type="wallBetween" Returns="Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('near')"/>
    <AddFact Fact="wounded" who="{entity('weak')}"/>
    <Tick/>
    <Expect Started="Shoot" At="{entity('weak')}"/>
  </Test>

  <Test Name="a hurt raider takes cover, or else heals where it stands" Behavior="RaiderPlans">
    <Marker Name="cover" X="4"/>
    <Answer Type="Free" Gives="true"/>
    <Answer Type="Danger" Gives="0"/>
    <Answer Type="Influence" Gives="1"/>
    <Mock Type="MoveTo" Returns="Running Failure"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="health" Value="20"/>
    <Tick/>
    <Expect Plan="Take cover, Heal"/>
    <Tick/>
    <Expect Plan="Heal"/>
  </Test>

  <Test Name="equal sizes at a ratio of 1.5 score two thirds" Behavior="RaiderPlans">
    <Entity Name="self" Side="Red" size="0.4"/>
    <Entity Name="foe" Side="Blue" X="5" health="100" size="0.4"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('foe')"/>
    <Tick/>
    <Expect Chosen="Shot" Option="Shot" Score="0.6666667"/>
  </Test>
</Wits>
