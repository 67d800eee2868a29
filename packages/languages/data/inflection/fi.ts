// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Finnish-FTB, Finnish-OOD, Finnish-TDT.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    aa:0 ako:0 ann:9 apää:9 arden:9 areena:9 arina:9 asi:1 asia:7 at:0 bikinit:9 dina:9 dis:0 dreeni:9 ea:6 edia:9
    ee:4 eja:0 ejä:0 esi:2 et:0 eä:5 gia:9 hella:9 housut:9 ia:1 ii:0 iina:6 inen:9 inta:4 isi:3 ist:4 it:0 iton:0
    itta:6 iä:0 jako:9 juna:9 jäsen:9 katemia:9 katsoja:9 kenttä:9 kerroin:9 kiista:9 kohta:9 ks:2 ksi:0 lasia:0
    leena:9 lempi:9 lina:9 lla:0 lle:0 llä:0 mme:0 mpi:1 n:0 na:1 nen:7 nesia:9 ni:1 nna:9 nne:3 nnen:0 nni:9
    npää:9 nsa:0 nsä:0 nta:8 ntä:3 nyt:7 nä:0 oa:0 oini:9 oistuin:9 oja:0 osi:2 ot:0 puhelin:9 pöytä:9 rita:9
    rkkinat:9 rn:9 rotin:9 rotta:9 shinhan:9 sia:0 son:4 ssa:0 ssä:0 stian:9 ston:0 stön:0 szoon:9 ta:0 tilanne:9
    ton:7 tonta:0 tunut:9 tä:0 tön:9 ua:0 uja:0 unioni:9 uoja:9 uppet:9 ut:1 vakaa:9 valta:8 vessa:9 virta:9
    vuonna:0 vuosi:9 yjä:1 yt:1 ytön:2 yä:0 äsi:1 ät:0 ää:0 öjä:1 öt:0 öä:0`,
  excludedBases: `
    aa:nioseäyuöt an:iäryö as:nioeu at:nioeuö ea:ns en:mgkdlp er:nia es:nioa et:oaäyuö eä:a ia:oeäyuö io:nisa is:a
    it:noeaäu iä:oeauö ja:nseäö jä:noseau ka:nioseäu ki:nosea ko:nis ku:nia la:äyö li:nosa lo:a lu:niosa lä:oau
    ma:nios mi:na mä:a na:äyö ne:u no:a nä:oau oa:niseaäu on:iseaäyuöt os:nia ot:niseaäu ra:ni ri:noseaäu ro:ia
    sa:äyö su:nia sä:oau ta:äyöl ti:noseaäu to:niseaäu tu:a tä:oau tö:nia ua:nioseaä un:nioseaäö us:nioeaäuö
    ut:niosa va:nioseä vi:a vä:nisa yn:iosa ys:nioeaäu yä:a än:oau ät:iosea ää:ioseau ön:ioseaäu öt:a öä:a`,
  endings: `
    aa:a aakin:a aaksi:as aan:a aana:as aani:a aansa:a aaseen:as aasi:a aat:as aata:aa aista:ais ajilla:aja akaan
    akkaan:akas aksojen:akso aleissa:alit altani:a arpeita:arv asi:a asia:asia at:a aton:aton aun:aku austa:aus
    avien:ava aviin:ava deksi:s dellä:s delta:s den:s dessa:s desta:s det:s dreeni:dreen e edia:edia eeksi eella
    eelle eellä een eena eeni eensa eensä eeseen eessa eessä eesta eestä eet eeta:ea eiden eidensa eihin eiksi
    eilla eille eillä eilta eiltä ein eina eineen eisiin eissa eissä eista eistä eistään eita eitaan eitä eja ejä
    ejään ekseen eksi ella elle ellä elmien:elmä elmiin:elma elta eltä eluita:elu eläimiä:eläin emia:ema
    emilla:ema emmaksi:a emmilla empaa empi empia empiä empää en ena eni enkin ensa ensä enä essa essä esta estä
    et etkin eton:eton etta ettaan että etön:etön gia:gia hampaat:hammas hden:ht housut:housut htaan:hdas i ia
    iajalla:iaika iakin iden:s ien iensa ihin ii iiksi:is iin iina:iina iinsa iit:is iivista:iivis ijoille:ija
    ijöitä:ijä iksi illa illaan illakin ille illeen illeni illä ilta iltä imen:in imman:a immat:a immista impia:a
    in ina inenkin:is ini:in inoilla:inat insa insä intojen:inta inä ioita:io iota:io issa issaan issä issään ista
    istaan istä istään it itä iä iäni iään iöiden:iö jen jia:ja jien:ja jille:ja jista:ja jiä:jä joella:jok
    joen:jok joissa:ja juhliin:juhla juna:juna keita:kea kkaalla:kas kkaalle:kas kkaat:kas kkaiden:kas kkaille:kas
    kkaita:kas kkäitä:käs kseen:s kseksi:s ksella:s kselle:s ksellä:s ksemme:s ksen:s ksena:s kseni:s ksensa:s
    ksensä:s ksesi:s ksessa:s ksessä:s ksesta:s ksestä:s kset:s ksetta:s ksi ksia:s ksiaan:s ksien:s ksiin:s
    ksiinsa:s ksilla:s ksille:s ksineen:s ksissa:s ksista:s ksistä:s kuntien:kunta lain:lak lla llaan llan:lta
    llani llassa:lta llasta:lta lle lleen lleni llista:llis llistä:llis llä lmia:lma loista:lo lta ltaan ltä
    luvan:lupa maat:maa maiden:maa maihin:maa mailla:maa maissa:maa maita:maa miehen:mies miehet:mies miehiä:mies
    mista:mis mistaan:mis mistä:mis mmaksi mme mpaa mpi mpia musta:mus mystä:mys mätön:mätön n na nen:s ni
    nimen:nim nna:nna nnen:s noja:no npää:npää nsa nsä nyt:nyt nä oa:o oaan:o ohan:o oiden:a oihin:a oiks:a
    oilla:a oista:a oistaan:a oita:a oja:a ojen:a omien:oma oon:o oonsa:o oppaita:opas osissa:osa ot:o ppaat:pas
    pöytä:pöytä rjen:rk rkkinat:rkkinat rn:rn ruoaksi:ruoka ryhmien:ryhmä shinhan:shinhan sinta:s ssa ssaan ssakin
    ssä ssään sta staan stenkin:s stä stään telmiä:telmä ten tena:s teni:s tensa:s tikin:t tini:t tkin tkiä:tkä
    toihin:to toista:tois toja:to tojen:to tomaksi:on tomampi:on tonta:ton ttista:ttis ttoman:ton ttomat:ton
    ttomia:ton ttomien:ton ttomina:ton ttä:s ttäni:s ttömiä:tön ttömän:tön tukea:tuk tunut:tunut tusta:tus
    tyksenä:tys tystä:tys työhön:työ tä täjien:täjä täni töitä:työ ua:u uaan:u udella:us udelle:us uiden:uu uja:u
    ukkia:ukka unioni:union uolta:uol ut:u uteen:us utta:us uttaan:us uuhun:uu uun:u uuseen:uu uuta:uu uvuissa:uku
    uvun:uku vaalien:vaalit valoja:valo valta:valta via:va villa:va ville:vä vinta:va vinä:vä virtoja:virta
    vissa:va vuonna:vuos ydestä:ys yen:yt yjä:y yksissä:ys yksiä:ys yneet:ynyt yt:y yteen:ys yviä:yvä yydessä:yys
    yyn:y yä:y äajan:äaika äen:äk äistä:äis äkin:ä ällään:ä ämpää:ä ät:ä äviä:ävä ää:ä ään:ä ääni:ä äänsä:ä
    äärien:äärä öiden:ä öjä:ö öksiä:ös öt:ö öä:ö öön:ö / aiko:aikka aj:aja apä:apää arkkina:arkkinat
    arkkino:arkkinat ase:ase au:aku avoim:avoin de:s e eamma:ea ee elim:elin elm:elma elämäs:elämä emm emma:a
    emmis:emp erkintö:erkintä hampa:hammas hs:ht htas:hdas iaa:ias ienemmä:ien ijö:ijä iks ilaa:ilas ilaita:ilas
    illa:ilta ilmälas:ilmälasit impa:a impä:ä issa issä itö:ityö jala:jalka jao:jako jestelm:jestelmä juom:juoma
    kahva:kahv kaun:kaunis kissa:kissa kivu:kipu kkaa:kas kkää:käs koir:koira kolmann:kolmas kolmans:kolmas
    koma:komaa kork:korkea kse:s kuv:kuva kyvy:kyky kät:käs laj:laj leivä:leipä llas:llais lom:loma luvu:luku
    lva:lpa lyhy:lyhyt lämpimä:lämmin maaha:maa manter:manner mets:metsä mi:mis mieh:mies mun:muna murro:murto
    must:musta neuva:neuvo oaja:oaika oks:os osi:osa ossa:o ove:ovi pialais:pialaiset pitk:pitkä poik:poika
    poja:poika pora:poro potila:potilas pyyhk:pyyh päiv:päivä raska:raskas rato:rata remma:r rosk:roska ruoa:ruoka
    ruua:ruoka sanom:sanomat sein:seinä selä:selkä silm:silmä ssä stä suura:suur sydäm:sydän syövä:syöpä
    taiva:taivas tarp:tarv tauo:tauko teo:teko tie:tie ttim:tin ttom:ton ttoma:ton ttömä:tön tue:tuk tun:tunut
    tune:tunut turu:turku tuv:tuva tyn:tynyt tyttär:tytär tyttäre:tytär täj:täjä tämmös:tämmöis ui:uu uks:us
    uksista:us une:uni vaka:vakaa valla:valta valtia:valtio vanh:vanha vasemma:vasen vera:vero viera:vieras
    yne:ynyt äim:äin ällä:ä ärj:ärk äv:ävä öks:ös öä:ö`,
} satisfies Partial<Recipe>;
