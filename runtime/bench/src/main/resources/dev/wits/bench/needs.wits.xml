<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Blackboard Name="Needs">
    <Variable Name="hunger" Type="Float" Default="50"/>
    <Variable Name="thirst" Type="Float" Default="50"/>
    <Variable Name="energy" Type="Float" Default="50"/>
    <Variable Name="fun" Type="Float" Default="50"/>
    <Variable Name="company" Type="Float" Default="50"/>
    <Variable Name="comfort" Type="Float" Default="50"/>
    <Variable Name="danger" Type="Float" Default="50"/>
    <Variable Name="money" Type="Float" Default="50"/>
  </Blackboard>

  <Utility Name="Main" Blackboard="Needs">
    <Option Name="Eat">
      <Consideration Type="Value" Of="hunger" Max="90"/>
      <Consideration Type="Value" Of="thirst" Max="70"/>
      <Consideration Type="Value" Of="energy" Max="120"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="fun" Max="100"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="company" Max="80"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="0"/></Do>
    </Option>
    <Option Name="Drink">
      <Consideration Type="Value" Of="thirst" Max="91"/>
      <Consideration Type="Value" Of="energy" Max="72"/>
      <Consideration Type="Value" Of="fun" Max="123"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="company" Max="99"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="comfort" Max="82"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="1"/></Do>
    </Option>
    <Option Name="Sleep">
      <Consideration Type="Value" Of="energy" Max="92"/>
      <Consideration Type="Value" Of="fun" Max="74"/>
      <Consideration Type="Value" Of="company" Max="126"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="comfort" Max="98"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="danger" Max="84"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="2"/></Do>
    </Option>
    <Option Name="Play">
      <Consideration Type="Value" Of="fun" Max="93"/>
      <Consideration Type="Value" Of="company" Max="76"/>
      <Consideration Type="Value" Of="comfort" Max="129"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="danger" Max="97"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="money" Max="86"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="3"/></Do>
    </Option>
    <Option Name="Chat">
      <Consideration Type="Value" Of="company" Max="94"/>
      <Consideration Type="Value" Of="comfort" Max="78"/>
      <Consideration Type="Value" Of="danger" Max="132"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="money" Max="96"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="hunger" Max="88"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="4"/></Do>
    </Option>
    <Option Name="Rest">
      <Consideration Type="Value" Of="comfort" Max="95"/>
      <Consideration Type="Value" Of="danger" Max="80"/>
      <Consideration Type="Value" Of="money" Max="135"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="hunger" Max="95"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="thirst" Max="90"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="5"/></Do>
    </Option>
    <Option Name="Flee">
      <Consideration Type="Value" Of="danger" Max="96"/>
      <Consideration Type="Value" Of="money" Max="82"/>
      <Consideration Type="Value" Of="hunger" Max="138"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="thirst" Max="94"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="energy" Max="92"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="6"/></Do>
    </Option>
    <Option Name="Work">
      <Consideration Type="Value" Of="money" Max="97"/>
      <Consideration Type="Value" Of="hunger" Max="84"/>
      <Consideration Type="Value" Of="thirst" Max="141"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="energy" Max="93"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="fun" Max="94"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="7"/></Do>
    </Option>
    <Option Name="Shop">
      <Consideration Type="Value" Of="hunger" Max="98"/>
      <Consideration Type="Value" Of="fun" Max="86"/>
      <Consideration Type="Value" Of="danger" Max="144"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="thirst" Max="92"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="company" Max="96"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="8"/></Do>
    </Option>
    <Option Name="Wander">
      <Consideration Type="Value" Of="thirst" Max="99"/>
      <Consideration Type="Value" Of="company" Max="88"/>
      <Consideration Type="Value" Of="money" Max="147"><Curve M="-1" B="1"/></Consideration>
      <Consideration Type="Value" Of="energy" Max="91"><Curve Type="Polynomial" K="2"/></Consideration>
      <Consideration Type="Value" Of="comfort" Max="98"><Curve Type="Logistic"/></Consideration>
      <Do><Action Type="Busy" With="9"/></Do>
    </Option>
  </Utility>
</Wits>
