/* UVa 227 "Puzzle". Generated with rustc 1.75.0 (82e1608df 2023-12-21).
   Do not edit: in the uva227 project, `cargo run --example generate-c`
   regenerates it. The assembly is the uva227 engine, compiled from Rust, with
   macros for its frequent tokens. The C code only does I/O. */

#if !defined(__x86_64__) || !defined(__linux__) || defined(__ILP32__)
#error "this file can be submitted, but compiles only on x86-64 Linux"
#else

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

void uva227_solve(const char *input, size_t size);

__attribute__((used)) void uva227_write(const char *text, size_t size) {
    fwrite(text, 1, size, stdout);
}

#ifdef __cplusplus
}
#endif

int main(void) {
    static char buffer[1 << 16];
    char *input = NULL;
    size_t size = 0, capacity = 0;
    while (size == capacity) {
        capacity = 2 * capacity + sizeof buffer;
        input = (char *)realloc(input, capacity);
        if (!input) abort();
        size += fread(input + size, 1, capacity - size, stdin);
    }
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    uva227_solve(input, size);
    return 0;
}

#define STRING(...) #__VA_ARGS__
#define LINE(...) STRING(__VA_ARGS__) "\n"
#define r0 $10
#define Z $32
#define O0 $64
#define W %al
#define V %cl
#define s0 %dil
#define F0 %dl
#define t %eax
#define J %ecx
#define R %edi
#define y %edx
#define a0 %esi
#define z %r10
#define G0 %r10d
#define P %r11
#define w0 %r11b
#define m0 %r11d
#define D %r12
#define E %r13
#define x %r14
#define K %r15
#define f0 %r15d
#define H %r8
#define n0 %r8b
#define g0 %r8d
#define o %r9
#define x0 %r9b
#define t0 %r9d
#define d %rax
#define p %rbp
#define I %rbx
#define e %rcx
#define f %rdi
#define j %rdx
#define Q %rip
#define h %rsi
#define c %rsp
#define H0 %sil
#define i %xmm0
#define B %xmm1
#define k0 %xmm2
#define I0 %xmm3
#define J0 %xmm5
#define F .ascii
#define b0 .byte
#define z0 .endr
#define S .long
#define A0 .rept
#define g 000
#define P0 112
#define l0 128
#define q0 160
#define Q0 176
#define R0 184
#define i0 377
#define u0 424
#define v0 432
#define B0 544
#define S0 L21
#define T0 L29
#define T L30
#define U0 L41
#define C0 L53
#define N L63
#define V0 L6f
#define K0 L8a
#define M0 Lb2
#define W0 Lb5
#define X0 Lcc
#define y0 Ld1
#define q addq
#define Y0 andq
#define X callq
#define C cmpb
#define G cmpl
#define s cmpq
#define U incq
#define D0 jae
#define l jmp
#define k jne
#define m leaq
#define j0 movabsq
#define c0 movaps
#define O movb
#define M movdqa
#define h0 movdqu
#define u movl
#define a movq
#define v movups
#define A movzbl
#define o0 popq
#define d0 pushq
#define N0 pxor
#define E0 retq
#define Z0 sete
#define e0 subq
#define Y testb
#define L testq
#define p0 ud2
#define w xorl

__asm__(
LINE(.pushsection .text;.globl uva227_solve;L0:;L1:;w t,t;L2:;u (h),J;A 4(h),y;q $5,h;shlq Z,j;orq e,j;a j,-40(c,d,8))
LINE(U d;s $5,d;k L2;a -8(c),d;a d,-56(c);v -40(c),i;v -24(c),B;c0 B,-72(c);c0 i,-88(c);u $40,J;w t,t;j0 $689889648800,j)
LINE(j0 $4311810305,h;j0 $551911719040,H;L3:;a -96(c,e),o;a j,z;e0 o,z;q h,o;orq z,o;Y0 H,o;m (o,d,2),d;q $-8,e;k L3)
LINE(shrq $7,d;je L4;rep  bsfq d,j;l L5;L4:;u O0,y;L5:;m -1(d),e;L e,d;setne V;L d,d;Z0 H0)
LINE(w t,t;orb V,H0;k L6;u y,a0;andl $7,a0;G $4,a0;ja L6;a -88(c,h,8),d;u y,J;andb $56,V;shrq V,d;C Z,W)
LINE(k L7;shrl $3,y;m (j,h,8),d;a -56(c),e;a e,40(f);c0 -88(c),i;c0 -72(c),B;v B,24(f);v i,8(f);a d,48(f);u $1,t;L6:)
LINE(a d,(f);E0;L7:;w t,t;a d,(f);E0;L8:;L9:;La:;e0 $168,c;u $36,J;Lb:)
LINE(A (f,e),t;G $57,t;k Lc;O $48,(f,e);m -1(e),d;q $-9,e;s $81,e;a d,e;jb Lb;u $81,a0;a $-1,f;X X0)
LINE(p0;Lc:;G $35,t;k Ld;O $49,(f,e);q $-8,e;a e,d;e0 $9,d;a d,(f);jb L14;j0 $2334391255157788682,j;a j,8(f,d))
LINE(O $35,16(f,d);w t,t;s $28,e;Z0 W;q (f),d;l Le;Ld:;incb W;O W,(f,e);a (f),d;Le:;m 39(f),e)
LINE(L h,h;je L12;v Ld5+32(Q),i;v i,32(e);v Ld5+16(Q),i;v i,16(e);v Ld5(Q),i;v i,(e);movw $2592,48(e);w y,y;Lf:;a (h),H)
LINE(u g0,(c,j);shrq Z,H;O n0,4(c,j);q $5,j;q $8,h;s $25,j;k Lf;m 89(f),h;m P0(c),j;v (c),i;v 9(c),B;v B,121(c))
LINE(v i,P0(c);xorps i,i;v i,32(c);a $0,48(c);a h,56(c);a $0,64(c);a r0,88(c);a $5,104(c);v 25(c),i;v i,137(c);a 40(c),h;a h,152(c))
LINE(a 48(c),h;a h,q0(c);w a0,a0;L10:;m 10(e),H;m (h,h,4),o;U h;u (j,o),G0;A 4(j,o),t0;O x0,4(c);u G0,(c);w t0,t0)
LINE(L11:;A (c,o),G0;O %r10b,(e,o,2);m 1(o),z;a z,o;s $5,z;k L11;a H,e;s $5,h;k L10;u $81,y;s $82,d)
LINE(jb L13;u $81,a0;l L16;L12:;v Ld6+16(Q),i;v i,16(e);v Ld6(Q),i;v i,(e);j0 $733645214097629554,j;a j,32(e);u $71,y;s $72,d)
LINE(D0 L15;L13:;e0 d,j;q f,d;q $8,d;q $168,c;E0;L14:;a d,f;a e,h;X X0;p0)
LINE(L15:;u $71,a0;L16:;a d,f;X X0;p0;L17:;L18:;L19:;d0 p;d0 K;d0 x)
LINE(d0 E;d0 D;d0 I;e0 $312,c;a j,I;a f,80(c);A 16(j),m0;a 8(j),x;L x,x;Z0 V;k L1c;Y w0,w0)
LINE(k L1c;L1a:;a 80(c),d;a $0,(d);L1b:;q $312,c;o0 I;o0 D;o0 E;o0 x;o0 K;o0 p)
LINE(E0;L1c:;a (I),D;Y w0,w0;setne 13(c);a I,40(c);O w0,12(c);L1d:;a q0(h),d;s $2,d;je L20;G $1,t)
LINE(je L22;L d,d;k L1a;s $3,x;jb L1e;movzwl (D),t;w $48111,t;A 2(D),J;w $191,J;orw %ax,%cx;je L3d;L1e:)
LINE(w J,J;L1f:;L e,e;cmovneq d,x;cmovneq e,D;a D,(I);a x,8(I);a $1,q0(h);l L54;L20:;Y w0,w0;setne W)
LINE(a 168(h),f;s $4,f;ja L61;O W,15(c);a f,48(c);a f,z;shlq $5,z;m (h,z),d;a d,32(c);a $0,8(h,z);m (h,z),p;q $16,p)
LINE(O V,14(c);Y $1,V;a D,56(c);je L23;a (p),f;w f0,f0;w %r13d,%r13d;A 13(c),J;S0:;a D,(I);a K,8(I);a 32(c),d)
LINE(a (d),j;Y V,V;je L3a;s $3,f;ja L3a;s $4,j;k L3a;a x,d;e0 E,d;a 32(c),e;a $3,(e);a d,8(e))
LINE(u $3,y;l U0;L22:;a $2,q0(h);a $0,168(h);v y0(Q),i;v i,(h);v y0+16(Q),i;v i,16(h);l L54;L23:;m (h,z),d)
LINE(q $24,d;a d,88(c);a x,E;m 25(h,z),x;m 30(h,z),P;a E,24(c);a z,16(c);a p,64(c);l L26;L24:;a H,D;a 16(c),z)
LINE(L25:;a I,E;L I,I;je L4c;L26:;m 1(D),j;m -1(E),K;A (D),t;u t,t0;G $227,t;je L27;G $194,t)
LINE(k L2a;L K,K;je T0;C $-96,(j);k T0;a $-2,I;u $2,g0;l L28;L27:;s $1,K;jbe T0;C $-l0,(j))
LINE(k T0;C $-l0,2(D);k T0;a $-3,I;u $3,g0;L28:;q D,H;q E,I;O Z,x0;l L2b;T0:;a (p),f)
LINE(a K,z;a K,I;a j,H;l L2d;L2a:;a j,H;a K,I;L2b:;leal -32(o),J;a (p),f;C $94,V;ja L2c)
LINE(s $5,f;D0 L2c;a 32(c),d;O x0,25(f,d);a (p),f;U f;a f,(p);a H,D;l L25;L2c:;a K,z;L2d:)
LINE(A x0,f0;leal -9(K),J;G $23,J;ja T;m N(Q),p;movslq (p,e,4),e;q p,e;a 64(c),p;jmpq *e;L2e:;s $5,f;jb T)
LINE(l L24;L2f:;s $4,f;ja L24;T:;a 32(c),d;a (d),j;s $4,j;k L31;a 24(c),d;e0 E,d;w y,y)
LINE(C $9,x0;setne F0;s $5,f;u $2,J;cmovaeq e,j;a 32(c),e;a j,(e);a d,8(e);L31:;a 88(c),e;A (e),t;C $9,x0)
LINE(je L32;G Z,f0;je L32;Y W,W;O $2,W;k L32;addb $-90,x0;andb $-33,x0;C $1,x0;sbbb $0,W;L32:;O W,(e))
LINE(w t0,t0;L33:;s $5,o;je L34;a o,K;A (x,o),%ebp;U o;G Z,%ebp;je L33;G $9,%ebp;k L36;q x,o)
LINE(l L35;L34:;a P,o;L35:;a 16(c),z;a 64(c),p;C $1,W;je L37;A W,t;a H,D;G $2,t;k L25)
LINE(l L39;L36:;Y W,W;k L4f;addb $-90,%bpl;Y $-33,%bpl;k L4f;m (x,K),o;U o;a 16(c),z;a 64(c),p;L37:)
LINE(s P,o;je L38;C Z,(o);m 1(o),o;je L37;l L39;L38:;a H,D;l L25;L39:;a 56(c),D;a 24(c),x)
LINE(a x,K;a 40(c),I;A 12(c),m0;s $4,j;k L3b;l C0;L3a:;Y V,V;k U0;s $4,j;je C0;L3b:)
LINE(m (h,z),e;q $25,e;m (h,z),d;q $30,d;w t0,t0;L3c:;s $5,o;je L3e;a o,f;A (e,o),g0;U o;C Z,n0)
LINE(je L3c;q f,e;U e;A 24(h,z),R;C $9,n0;je L3f;Y s0,s0;k U0;addb $-90,n0;Y $-33,n0;k U0;l L40)
LINE(L3d:;m -3(x),d;m 3(D),e;l L1f;L3e:;A 24(h,z),R;a d,e;L3f:;C $2,s0;je U0;A s0,R;G $1,R)
LINE(k C0;L40:;s d,e;je C0;C Z,(e);m 1(e),e;je L40;U0:;A 15(c),t;andb W,14(c);m (h,z),e;q $25,e)
LINE(m (h,z),d;q $30,d;w t0,t0;L42:;s $5,o;je L43;a o,f;A (e,o),g0;U o;C Z,n0;je L42;q f,e)
LINE(U e;A 24(h,z),R;C $9,n0;je L44;Y s0,s0;k L46;addb $-90,n0;Y $-33,n0;k L46;l L45;L43:;A 24(h,z),R)
LINE(a d,e;L44:;C $1,s0;k L47;L45:;s d,e;je L48;C Z,(e);m 1(e),e;je L45;L46:;a 32(c),d)
LINE(a 8(d),d;a 48(c),f;l L49;L47:;Y s0,s0;je L4a;a 32(c),d;a 8(d),d;A s0,J;G $1,J;a 48(c),f;k L49)
LINE(L f,f;k L49;l L4b;L48:;a 32(c),d;a 8(d),d;a 48(c),f;L f,f;je L4b;L49:;s $4,j;k L5f)
LINE(s $4,f;D0 L57;U f;a $2,q0(h);a f,168(h);shlq $5,f;v y0+16(Q),i;v i,16(h,f);v y0(Q),i;v i,(h,f);l C0;L4a:)
LINE(a 48(c),f;L f,f;Z0 W;A 14(c),J;Y V,W;je L4d;L4b:;a $5,q0(h);l C0;L4c:;w f0,f0;w %r13d,%r13d)
LINE(A 13(c),J;a 40(c),I;a 24(c),x;A 12(c),m0;l S0;L4d:;Y V,V;k L60;a $2,q0(h);a f,168(h);v y0+16(Q),i;a 32(c),d)
LINE(v i,16(d);v y0(Q),i;v i,(d);l C0;L4e:;a 40(c),I;a D,(I);a E,8(I);O $1,V;G r0,t;je L50;G $13,t)
LINE(k L51;L z,z;je L55;a z,K;C r0,(j);a 24(c),x;A 12(c),m0;a 16(c),z;k L56;q $2,D;m -2(E),K;l S0)
LINE(L4f:;a 56(c),D;a 24(c),x;a x,K;a 40(c),I;l L52;L50:;a j,D;a 24(c),x;A 12(c),m0;a z,K;a 16(c),z)
LINE(l S0;L51:;a 32(c),d;a (d),j;a E,K;a 24(c),x;L52:;A 12(c),m0;a 16(c),z;s $4,j;k L3b;C0:)
LINE(a K,x;L54:;L x,x;Z0 V;k L1d;Y w0,w0;k L1d;l L1a;L55:;u $1,%r13d;a j,D;w f0,f0)
LINE(a 24(c),x;A 12(c),m0;a 16(c),z;l S0;L56:;a j,D;l S0;L57:;a $3,q0(h);q $25,h;w t,t;L58:)
LINE(u (h),J;A 4(h),y;O F0,188(c,d);u J,R0(c,d);q $5,d;q Z,h;s $25,d;k L58;v R0(c),i;v 193(c),B;v B,281(c);c0 i,272(c))
LINE(m R0(c),f;m 272(c),D;a D,h;X L0;s $0,R0(c);je L59;a 232(c),d;a d,Q0(c);v R0(c),i;v 200(c),B;v 216(c),k0;c0 k0,q0(c))
LINE(c0 B,144(c);c0 i,l0(c);l L5c;L59:;w t,t;u Z,J;L5a:;u (D),y;A 4(D),a0;O H0,76(c);u y,72(c);w y,y)
LINE(L5b:;A 72(c,j),a0;C $42,H0;cmovel J,a0;O H0,96(c,j);U j;s $5,j;k L5b;q $5,D;u 96(c),y;A 100(c),a0;m (d,d,4),f)
LINE(O H0,251(c,f);u y,247(c,f);U d;s $5,d;k L5a;v 247(c),i;v 256(c),B;v B,105(c);c0 i,96(c);m l0(c),f;m 96(c),h;X L0)
LINE(L5c:;a 48(c),f;s $0,l0(c);je L5d;v 136(c),i;a 152(c),d;c0 q0(c),B;a 80(c),j;v B,32(j);a Q0(c),e;a e,48(j);a $1,(j))
LINE(v i,8(j);a d,24(j);l L1b;L5d:;u $4,y;L5e:;L5f:;a 56(c),e;a e,(I);a x,8(I);a 80(c),e;a j,8(e))
LINE(a f,16(e);a d,24(e);a $2,(e);l L1b;L60:;u $6,y;l L5e;L61:;u $5,a0;X X0;p0;L62:)
LINE(.section .rodata;.p2align 2,0x0;N:;S L2e-N;S L4e-N;S T-N;S T-N;S L4e-N;S T-N;S T-N;S T-N;S T-N)
LINE(S T-N;S T-N;S T-N;S T-N;S T-N;S T-N;S T-N;S T-N;S T-N;S T-N;S T-N;S T-N)
LINE(S T-N;S T-N;S L2f-N;.text;L64:;L65:;a f,d;L h,h;je L6c;a h,j;a d,e;l L68)
LINE(L66:;a f,e;L67:;a h,j;L h,h;je L6e;L68:;m 1(e),f;m -1(j),h;A (e),g0;G $193,g0;jg L69)
LINE(G $9,g0;je L66;a e,d;a f,e;G Z,g0;je L67;l L6d;L69:;G $227,g0;je L6a;G $194,g0;k V0)
LINE(L h,h;je L70;C $-96,(f);k V0;a $-2,h;u $2,t;l L6b;L6a:;s $1,h;jbe V0;C $-l0,(f);k V0)
LINE(C $-l0,2(e);k V0;a $-3,h;u $3,t;L6b:;q d,e;q j,h;l L67;L6c:;w y,y;L6d:;E0)
LINE(L6e:;w y,y;V0:;a e,d;E0;L70:;u $1,y;a e,d;E0;L71:;.section .rodata;.p2align 4,0x0)
LINE(L72:;.zero 16,48;L73:;b0 0;b0 1;b0 2;b0 3;b0 4;b0 5;b0 6;b0 7;b0 8)
LINE(b0 9;b0 10;b0 11;b0 12;b0 13;b0 14;b0 15;L74:;.zero 16,16;.text;uva227_solve:;L75:)
LINE(d0 p;d0 K;d0 x;d0 E;d0 D;d0 I;e0 $728,c;a h,p;a f,E;w t,t;h0 y0+16(Q),i;h0 y0(Q),B)
LINE(L76:;h0 i,560(c,d);h0 B,B0(c,d);q Z,d;s $160,d;k L76;m 240(c),f;m B0(c),h;u $160,y;X *memcpy@GOTPCREL(Q);N0 i,i;M i,560(c))
LINE(movw $14883,572(c);O r0,574(c);h0 i,456(c);h0 i,488(c);h0 i,504(c);h0 i,520(c);a 560(c),d;a d,472(c);u 568(c),t;u t,480(c);movzwl 572(c),t;movw %ax,484(c))
LINE(A 574(c),t;O W,486(c);A 575(c),t;O W,487(c);O $0,536(c);a E,u0(c);a p,v0(c);O $1,440(c);a $0,400(c);a $1,416(c);a $29,448(c);M L72(Q),%xmm4)
LINE(pcmpeqd J0,J0;M L74(Q),%xmm6;L77:;a $0,24(c);w f0,f0;L78:;a 48(c),h;a p,16(c);a d,120(c);a H,(c);a o,8(c);L79:)
LINE(a 400(c),z;a E,e;G $3,G0;k L88;L7a:;L p,p;je L7d;C $48,(e);je Lac;a p,x;w R,R;Y0 $-64,x)
LINE(je L7e;a e,P;L7b:;N0 i,i;w %ebx,%ebx;L7c:;h0 (P,I),B;N0 k0,k0;pcmpgtb B,k0;pcmpeqb %xmm4,B;por k0,B;por B,i)
LINE(q $16,I;s O0,I;k L7c;psllw $7,i;pmovmskb i,y;testl y,y;k L86;q O0,P;q O0,f;q $-64,x;k L7b;s p,f)
LINE(jbe L7e;l Lb8;L7d:;w R,R;L7e:;a p,x;e0 f,x;k L7f;a p,f;w m0,m0;q P,f;je L82)
LINE(l L9a;L7f:;m (e,p),I;m (e,f),D;e0 D,I;w m0,m0;L80:;A (D,P),y;C $48,F0;je L81;Y F0,F0;js L81)
LINE(U P;s P,x;k L80;a I,P;L81:;q P,f;k L9a;L82:;L p,p;je Lb4;m -1(p),P;A (e),R)
LINE(G Z,R;je L85;m 1(e),x;G $227,R;je L83;G $194,R;k L9c;L P,P;je L9f;a $-2,f;C $-96,(x);je L84)
LINE(l L9b;L83:;s $1,P;jbe L9c;C $-l0,(x);k L9b;a $-3,f;C $-l0,2(e);k L9b;L84:;q p,f;a f,P)
LINE(L85:;e0 P,p;jb Lb6;q p,e;a e,u0(c);a P,v0(c);a P,p;G $3,G0;je L7a;l L88;L86:;pcmpeqd i,i)
LINE(w %r14d,%r14d;M L73(Q),B;L87:;h0 (P,x),k0;N0 I0,I0;pcmpgtb k0,I0;pcmpeqb %xmm4,k0;por I0,k0;M B,I0;pand k0,I0;N0 J0,k0;por I0,k0)
LINE(pminub k0,i;q $16,x;paddb %xmm6,B;s O0,x;k L87;pshufd $238,i,B;pminub i,B;pshufd $85,B,i;pminub B,i;M i,B;psrld $16,B;pminub i,B)
LINE(M B,i;psrlw $8,i;pminub B,i;movd i,m0;q P,f;je L82;l L9a;L88:;G $1,G0;je L89;G $4,G0;je Lab)
LINE(l K0;L89:;a E,d;s $36,16(c);u $0,J;cmovbq e,d;D0 L8c;K0:;m 240(c),h;a 200(h),d;a d,96(c);v R0(h),i)
LINE(c0 i,80(c);m B0(c),f;m 80(c),j;X L18;a 80(c),E;a 88(c),p;a E,u0(c);a p,v0(c);a B0(c),d;L d,d;je W0;G $2,t)
LINE(je W0;a 568(c),h;a 552(c),o;a 560(c),H;a 592(c),d;m B0(c),e;v 32(e),i;c0 i,Q0(c);M L72(Q),%xmm4;pcmpeqd J0,J0;M L74(Q),%xmm6;L8b:)
LINE(M Q0(c),i;m 32(c),e;h0 i,24(e);a $1,24(c);u $1,f0;a p,16(c);l L79;L8c:;C $13,4(E);k L8d;j0 $1099511627775,h;j0 $137438953472,o)
LINE(j0 $551911719040,z;l L8e;L8d:;C $13,5(E);j0 $1099511627775,h;j0 $137438953472,o;j0 $551911719040,z;k L92;L8e:;N0 i,i;M i,96(c);M i,80(c))
LINE(a $0,P0(c);w R,R;w J,J;l L91;L8f:;a (d,f),j;Y0 h,j;u $7,g0;L90:;a j,80(c,e,8);U e;q H,f)
LINE(s $5,e;je L96;L91:;s $29,f;D0 Lb7;movzwl 5(d,f),y;G $2573,y;je L8f;movzwl 4(d,f),y;G $2573,y;k K0;u (d,f),y)
LINE(orq o,j;u $6,g0;l L90;L92:;N0 i,i;M i,96(c);M i,80(c);a $0,P0(c);w R,R;w J,J;l L95;L93:)
LINE(a (d,f),j;Y0 h,j;u $6,g0;L94:;a j,80(c,e,8);U e;q H,f;s $5,e;je L96;L95:;s $29,f;D0 Lb7)
LINE(C r0,5(d,f);je L93;C r0,4(d,f);k K0;u (d,f),y;orq o,j;u $5,g0;l L94;L96:;a P0(c),d;a d,224(c);c0 80(c),i)
LINE(c0 96(c),B;c0 B,208(c);c0 i,192(c);a 224(c),d;a d,q0(c);M 192(c),i;M 208(c),B;M B,144(c);M i,l0(c);u $40,t;w J,J;j0 $689889648800,H)
LINE(j0 $4311810305,o;L97:;a 120(c,d),j;a H,h;e0 j,h;q o,j;orq h,j;Y0 z,j;m (j,e,2),e;q $-8,d;k L97;shrq $7,e)
LINE(je L98;rep  bsfq e,d;l L99;L98:;u O0,t;L99:;a 16(c),p;m -1(e),j;L j,e;setne F0;L e,e;Z0 V)
LINE(orb F0,V;k K0;u t,y;andl $7,y;G $4,y;ja K0;a l0(c,j,8),h;u t,J;andb $56,V;shrq V,h;C Z,H0;k K0)
LINE(shrl $3,t;m (d,j,8),d;q f,E;e0 f,p;a E,u0(c);a p,v0(c);a l0(c),o;a 136(c),H;a 144(c),h;m 152(c),e;v (e),i;a $3,400(c))
LINE(c0 i,Q0(c);l L8b;L9a:;a o,32(c);a H,40(c);a h,48(c);a d,72(c);e0 f,p;jb Lb6;m (e,f),E;a E,u0(c);a p,v0(c))
LINE(a 8(c),o;a (c),H;l La2;L9b:;a o,32(c);a H,40(c);a h,48(c);a d,72(c);a 8(c),o;a (c),H;l L9d;L9c:)
LINE(a o,32(c);a H,40(c);a h,48(c);a d,72(c);L P,P;a 8(c),o;a (c),H;je La0;L9d:;m (e,p),j;w R,R;L9e:)
LINE(C $-65,(x,f);jg La1;m (x,f),h;U h;U f;s j,h;k L9e;a P,f;l La1;L9f:;a o,32(c);a H,40(c))
LINE(a h,48(c);a d,72(c);w R,R;a 8(c),o;a (c),H;l La1;La0:;w R,R;La1:;U f;e0 f,p;jb Lb6)
LINE(m (e,f),E;a E,u0(c);a p,v0(c);h0 80(c),i;M i,704(c);La2:;M 704(c),i;M i,Q0(c);L K,K;je La4;m 32(c),h;a 32(h),j)
LINE(a j,P0(c);h0 (h),i;h0 16(h),B;M B,96(c);M i,80(c);s $39,d;u $39,y;cmovaeq j,d;L f,f;je La7;w a0,a0;j0 $1099511627775,o)
LINE(m Ld2(Q),z;La3:;A (e,h),y;a (z,j,8),j;q d,j;s $39,j;ja La5;A 80(c,j),g0;Y n0,n0;je La5;O n0,80(c,d);U h)
LINE(a j,d;s h,f;k La3;l La8;La4:;w f0,f0;l La6;La5:;w f0,f0;a 8(c),o;a (c),H;La6:)
LINE(a 120(c),j;l Laa;La7:;a d,j;j0 $1099511627775,o;La8:;O Z,80(c,j);w t,t;La9:;a 80(c,d,8),e;Y0 o,e;a e,B0(c,d,8))
LINE(U d;s $5,d;k La9;a B0(c),o;a 552(c),H;m B0(c),d;h0 16(d),i;M i,l0(c);a 32(d),d;a d,144(c);u $1,f0;Laa:)
LINE(a K,24(c);a o,32(c);a H,40(c);a 144(c),d;m 32(c),e;a d,32(e);M l0(c),i;h0 i,16(e);a j,72(c);a j,d;l L78;Lab:)
LINE(a o,32(c);a H,40(c);a h,48(c);a d,72(c);a 16(c),p;l Lad;Lac:;a o,32(c);a H,40(c);a h,48(c);a d,72(c);U e)
LINE(decq p;a e,u0(c);a p,v0(c);a $4,400(c);a e,E;Lad:;a p,e;e0 $1,e;D0 Lae;C $0,440(c);k Lb3;w %ebp,%ebp)
LINE(l Laf;Lae:;m 1(E),f;A (E),t;G r0,t;je M0;G $13,t;k Laf;L e,e;je Lb1;C r0,(f);k M0)
LINE(q $2,E;q $-2,p;a E,f;a p,e;l M0;Laf:;a E,f;a p,h;X L64;a d,u0(c);a j,v0(c);a j,e)
LINE(e0 $1,e;D0 Lb0;C $0,440(c);k Lb3;l W0;Lb0:;m 1(d),f;A (d),a0;G r0,a0;je M0;G $13,a0;k W0)
LINE(L e,e;je Lb1;C r0,(f);k M0;q $2,d;q $-2,j;a d,f;a j,e;l M0;Lb1:;w J,J;M0:)
LINE(a f,u0(c);a e,v0(c);Lb3:;a $1,400(c);U 416(c);L K,K;m 32(c),d;cmovneq d,K;m 448(c),f;a K,h;X L9;L d,d)
LINE(je W0;a d,f;a j,h;X *uva227_write@GOTPCREL(Q);a 32(c),o;a 40(c),H;a 72(c),d;a u0(c),E;a v0(c),p;M L72(Q),%xmm4;pcmpeqd J0,J0;M L74(Q),%xmm6)
LINE(l L77;Lb4:;C $0,440(c);W0:;q $728,c;o0 I;o0 D;o0 E;o0 x;o0 K;o0 p;E0)
LINE(Lb6:;X Lc7;p0;Lb7:;q $8,f;X Lc2;p0;Lb8:;a p,h;X X0;p0;Lb9:)
LINE(Lba:;Lbb:;d0 d;X *abort@GOTPCREL(Q);p0;Lbc:;Lbd:;Lbe:;d0 d;Lbf:;X Lba;p0)
LINE(Lc0:;Lc1:;Lc2:;Lc3:;d0 d;Lc4:;X Lbd;p0;Lc5:;Lc6:;Lc7:;Lc8:)
LINE(d0 d;Lc9:;X Lbd;p0;Lca:;Lcb:;X0:;Lcd:;d0 d;Lce:;X Lbd;p0)
LINE(Lcf:;Ld0:;.section .rodata;.p2align 3,0x0;y0:;.ascii "\004\000\000\000\000\000\000";b0 0;.zero 8;.ascii "\000\000\000\000\000\000\000\000";.ascii "\000     ";.zero 2;.p2align 3,0x0)
LINE(Ld2:;.rept 9)
LINE(.ascii "(\000\000\000\000\000\000\000")
LINE(.endr;.rept 2)
LINE(.ascii "\000\000\000\000\000\000\000\000")
LINE(.endr;.rept 2)
LINE(.ascii "(\000\000\000\000\000\000\000")
LINE(.endr;.ascii "\000\000\000\000\000\000\000\000";.rept 18)
LINE(.ascii "(\000\000\000\000\000\000\000")
LINE(.endr;.ascii "\000\000\000\000\000\000\000\000";.rept 32)
LINE(.ascii "(\000\000\000\000\000\000\000")
LINE(.endr;.ascii "\370\377\377\377\377\377\377\377";.ascii "\b\000\000\000\000\000\000\000";.rept 9)
LINE(.ascii "(\000\000\000\000\000\000\000")
LINE(.endr;.ascii "\377\377\377\377\377\377\377\377")
LINE(.rept 5)
LINE(.ascii "(\000\000\000\000\000\000\000")
LINE(.endr;.ascii "\001\000\000\000\000\000\000\000";.rept 172)
LINE(.ascii "(\000\000\000\000\000\000\000")
LINE(.endr;.ascii "(\000\000\000\000\000\000";b0 0;Ld3:;.ascii "\r\n";Ld4:;.ascii "#:\n";Ld5:;.ascii "        ";.ascii " \n      ")
LINE(.ascii "   \n    ";.ascii "     \n  ";.ascii "       \n";.ascii "        ";.ascii " \n";Ld6:;.ascii "This puz";.ascii "zle has ";.ascii "no final";.ascii " configu";.ascii "ration.\n";Ld7:)
LINE(.ascii "\nPuzzle ";.ascii "#";Ld8:;.ascii "\357\273\277";.text;Ldc:;Ldd:;Lde:;Ldf:;.popsection)
);

#endif
